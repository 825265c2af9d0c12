#include "select/Describe.h"

#include "support/Names.h"
#include "support/Spelling.h"
#include "support/Strings.h"

#include <algorithm>

namespace devhdr {
namespace {

constexpr const char *deviceVersionMacro = "__OPENCL_VERSION__";

void requireWellFormed(const Profile &profile) {
  if (profile.language.version == 0)
    throw Error(profile.place, "profile '" + profile.name +
                                   "' needs a language, such as "
                                   "'let language = CL3_0;'");
  if (profile.version != 0 && profile.version < 100)
    throw Error(profile.place, "write deviceVersion as 300 for OpenCL 3.0");
  requireTriple(profile.triple, profile.place);
  // Neither a configuration file nor `flags` could keep these as one argument.
  std::vector<std::string> flags = profile.flags;
  flags.push_back(profile.language.standard);
  for (const std::string &flag : flags)
    if (flag.empty() || flag.find_first_of("\r\n") != std::string::npos)
      throw Error(profile.place, "a flag cannot be empty or hold a line break");
}

/// Holds in the `chosen` ones of `all` versions.
Condition inVersions(const std::set<int> &chosen, const std::set<int> &all) {
  Condition condition = Condition::never();
  for (const int version : all) {
    const Condition from =
        version == *all.begin() ? Condition() : languageFrom(version);
    condition = chosen.contains(version) ? condition | from : condition & !from;
  }
  return condition;
}

/// Sets what follows from the device's languages, features and claims.
void deriveFacts(const Features &features, Device &device) {
  Facts facts;
  for (const Language &language : device.languages)
    facts.oneOf[languageMacro].insert(language.version);
  for (const auto &[macro, value] : device.profile.choices)
    facts.defined[macro] = true;
  Facts complete = facts;
  complete.isComplete = true;

  for (const Feature &feature : features) {
    const Condition claim = device.claim(feature.name).resolve(facts);
    if (claim.isNever()) {
      device.claims.erase(feature.name);
      facts.defined[feature.name] = false;
    } else {
      device.claims[feature.name] = claim;
    }
    // What the device has stays open unless required: the user may override it.
    if (claim.isAlways() && feature.requiredIn.resolve(complete).isAlways()) {
      facts.defined[feature.name] = true;
      facts.defined[feature.overrideMacro()] = false;
    } else if (claim.isNever() && !device.features.contains(feature.name)) {
      facts.defined[feature.overrideMacro()] = true;
    }
  }
  device.facts = std::move(facts);
}

/// Completes a profile's list of features, and checks it.
class Describer {
public:
  Describer(const Features &features, const Profile &profile)
      : features(features), profile(profile), newest(profile.language) {
    for (const Language &language : profile.otherLanguages)
      if (language.version > newest.version)
        newest = language;
    listed.isComplete = true;
    for (const auto &[macro, value] : profile.choices)
      listed.defined[macro] = true;
    for (const std::string &name : profile.features)
      listed.defined[name] = true;
  }

  Device describe() && {
    applyWithout();
    addImplied();
    dropTooNew();
    dropTypeless();
    chooseLanguages();
    for (const Feature &feature : features)
      claim(feature);
    requireNeeds();
    defineMacros();
    deriveFacts(features, device);
    return std::move(device);
  }

private:
  [[nodiscard]] bool has(const std::string &name) const {
    const auto found = listed.defined.find(name);
    return found != listed.defined.end() && found->second;
  }

  bool holds(const Condition &condition, int version) {
    listed.values[languageMacro] = version;
    return condition.resolve(listed).isAlways();
  }

  /// Whether no device can build `version` without `feature`.
  bool isMandatory(const Feature &feature, int version) {
    return holds(feature.requiredIn, version) ||
           (holds(feature.coreIn, version) &&
            holds(feature.impliedBy, version));
  }

  [[nodiscard]] Error contradiction(const std::string &text) const {
    return {profile.place, "profile '" + profile.name + "' " + text};
  }

  void note(const std::string &what, const std::set<std::string> &names,
            const std::string &why) {
    if (!names.empty())
      device.notes.push_back(profile.place.text() + ": note: profile '" +
                             profile.name + "' " + what + " " +
                             join(names, ", ") + ", " + why);
  }

  void applyWithout() {
    std::set<std::string> lost;
    for (const std::string &name : profile.without)
      for (const std::string &other : features.dependents(features.at(name)))
        if (profile.inherited.contains(other)) {
          listed.defined[other] = false;
          lost.insert(other);
        }
    note("also lacks", lost, "which cannot stay without what it leaves out");
  }

  /// Returns whether it added something, which may imply more.
  bool addImpliedOnce(std::set<std::string> &implied) {
    bool isGrowing = false;
    const auto add = [&](const std::string &name, bool isNews) {
      if (has(name) || profile.without.contains(name))
        return;
      listed.defined[name] = isGrowing = true;
      if (isNews)
        implied.insert(name);
    };
    for (const Feature &feature : features) {
      if (holds(feature.impliedBy, newest.version))
        add(feature.name, true);
      if (holds(feature.requiredIn, newest.version))
        add(feature.name, false);
      // An older language knows it only by its other name.
      const bool isTooNew = feature.since > newest.version;
      if (!has(feature.name) ||
          !(isTooNew ? !feature.sameAs.empty() : profile.addsNeeds))
        continue;
      for (const std::string &need : features.needsIn(feature, newest.version))
        add(need, true);
    }
    return isGrowing;
  }

  void addImplied() {
    std::set<std::string> implied;
    for (bool isGrowing = true; isGrowing;)
      isGrowing = addImpliedOnce(implied);
    note("also has", implied, "as the specification demands");
    for (const std::string &name : profile.without)
      if (isMandatory(features.at(name), newest.version))
        throw contradiction("is without '" + name + "', which " +
                            newest.standard + " requires");
  }

  /// Deals with what is newer than every language of the device.
  void dropTooNew() {
    std::set<std::string> givenOtherwise;
    for (const Feature &feature : features)
      if (has(feature.name) && feature.since <= newest.version) {
        if (holds(feature.impliedBy, newest.version))
          feature.impliedBy.collectSubjects(givenOtherwise);
        givenOtherwise.insert(feature.sameAs);
      }
    std::set<std::string> dropped;
    std::set<std::string> bareMacros;
    for (const Feature &feature : features) {
      if (!has(feature.name) || feature.since <= newest.version ||
          givenOtherwise.contains(feature.name) || !feature.alsoDefines.empty())
        continue;
      if (profile.inherited.contains(feature.name))
        dropped.insert(feature.name);
      else if (feature.isExtension)
        bareMacros.insert(feature.name);
      else
        throw contradiction(
            "has '" + feature.name + "', which needs OpenCL C " +
            spellVersion(feature.since) + ", but builds nothing newer than " +
            newest.standard +
            "; raise its language, which keeps the older ones, or take the "
            "feature out");
    }
    for (const std::string &name : dropped)
      listed.defined[name] = false;
    const std::string why = "which " + newest.standard + " is too old for";
    note("lacks its base's", dropped, why);
    note("has only the macro of", bareMacros, why);
  }

  void dropTypeless() {
    Facts facts = inLanguage(newest.version);
    const auto set = [&](const Feature &feature) {
      facts.defined[feature.name] = has(feature.name);
      facts.defined[feature.overrideMacro()] = !has(feature.name);
    };
    std::ranges::for_each(features, set);
    std::set<std::string> dropped;
    for (const Feature &feature : features)
      if (has(feature.name) && feature.typesExistIf.resolve(facts).isNever() &&
          std::ranges::all_of(feature.needs, [&](const std::string &need) {
            return has(need) || dropped.contains(need);
          })) {
        std::vector<std::string> gone = features.dependents(feature);
        gone.push_back(feature.name);
        for (const std::string &name : gone) {
          if (has(name))
            dropped.insert(name);
          listed.defined[name] = false;
          set(features.at(name));
        }
      }
    note("lacks", dropped, "whose types it does not have");
  }

  void chooseLanguages() {
    device.languages = {profile.language};
    versions = {profile.language.version};
    for (const Language &language : profile.otherLanguages) {
      const auto isMissing = [&](const Feature &feature) {
        return !has(feature.name) && isMandatory(feature, language.version);
      };
      if (!(language.isOptional && std::ranges::any_of(features, isMissing)) &&
          versions.insert(language.version).second)
        device.languages.push_back(language);
    }
  }

  void claim(const Feature &feature) {
    if (profile.without.contains(feature.name))
      return;
    if (has(feature.name))
      device.features.insert(feature.name);
    std::set<int> where;
    for (const int version : versions)
      // An extension keeps its macro in a language too old for its built-ins.
      if ((has(feature.name) &&
           (feature.isExtension || feature.since <= version)) ||
          isMandatory(feature, version))
        where.insert(version);
    if (!where.empty())
      device.claims[feature.name] = inVersions(where, versions);
  }

  void requireNeeds() {
    for (const Feature &feature : features) {
      if (!has(feature.name) || feature.since > newest.version)
        continue;
      for (const std::string &need : features.needsIn(feature, newest.version))
        if (!has(need) && !holds(features.at(need).coreIn, newest.version))
          throw contradiction("has '" + feature.name + "' but not '" + need +
                              "', which it needs");
    }
  }

  void defineMacros() {
    device.macros = profile.choices;
    for (const std::string &name : device.features)
      for (const std::string &macro : features.at(name).alsoDefines)
        device.macros[macro] = "1";
    device.kernelMacros[deviceVersionMacro] =
        std::to_string(profile.version != 0 ? profile.version : newest.version);
    for (const std::string &name : profile.otherExtensions)
      device.kernelMacros[name] = "1";
  }

  const Features &features;
  const Profile &profile;
  Language newest;
  /// The device's features and choices, as if each were a macro.
  Facts listed;
  std::set<int> versions;
  Device device{profile};
};

} // namespace

void requireTriple(const std::string &triple, const Place &place) {
  if (!triple.empty() && !isIdentifier(replaceAll(foldName(triple), ".", "_")))
    throw Error(place, "'" + triple + "' is not a target triple");
}

Device describeDevice(const Features &features, const Profile &profile) {
  requireWellFormed(profile);
  return Describer(features, profile).describe();
}

Device narrowDevice(const Features &features, Device device,
                    const Language &language) {
  if (std::ranges::count(device.languages, language.version,
                         &Language::version) == 0)
    throw Error("the device does not build " + language.standard);
  device.languages = {language};
  deriveFacts(features, device);
  // With one language, Clang can be told of what only that one requires.
  for (const auto &[name, claim] : device.claims)
    device.features.insert(name);
  return device;
}

} // namespace devhdr
