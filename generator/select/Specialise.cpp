#include "select/Specialise.h"

#include "model/Names.h"

#include <algorithm>

namespace devhdr {
namespace {

/// Whether `condition` holds if all that the profile leaves open is undefined.
bool holds(const Condition &condition, Facts facts) {
  std::set<std::string> subjects;
  condition.collectSubjects(subjects);
  for (const std::string &subject : subjects)
    facts.defined.try_emplace(subject, false);
  return condition.resolve(facts).isAlways();
}

void requireWellFormed(const Profile &profile) {
  if (profile.language.version == 0)
    throw Error(profile.place, "profile '" + profile.name +
                                   "' needs a language, such as "
                                   "'let language = CL3_0;'");
  requireTriple(profile.triple, profile.place);
  // Neither a configuration file nor `flags` could keep these as one argument.
  std::vector<std::string> flags = profile.flags;
  flags.push_back(profile.language.standard);
  for (const std::string &flag : flags)
    if (flag.empty() || flag.find_first_of("\r\n") != std::string::npos)
      throw Error(profile.place, "a flag cannot be empty or hold a line break");
}

void requireDependencies(const Features &features, const Device &device) {
  const Profile &profile = device.profile;
  for (const std::string &name : device.claims) {
    const Feature &feature = features.at(name);
    std::vector<std::string> needs = feature.needs;
    if (!feature.sameAs.empty() &&
        features.at(feature.sameAs).since <= profile.language.version)
      needs.push_back(feature.sameAs);
    const auto missing = std::ranges::find_if(needs, [&](const auto &need) {
      return !device.claims.contains(need) &&
             !holds(features.at(need).coreIn, device.facts);
    });
    if (missing != needs.end())
      throw Error(profile.place, "profile '" + profile.name + "' has '" + name +
                                     "' but not '" + *missing +
                                     "', which it needs");
  }
}

} // namespace

Device describeDevice(const Features &features, const Profile &profile) {
  requireWellFormed(profile);
  Device device{profile, {}, profile.choices, {}};
  Facts &facts = device.facts;
  facts.values[languageMacro] = profile.language.version;
  for (const auto &[macro, value] : profile.choices)
    facts.defined[macro] = true;

  for (const Feature &feature : features) {
    const bool isListed = profile.features.contains(feature.name);
    const bool isRequired = holds(feature.requiredIn, facts);
    if (isRequired || (isListed && feature.since <= profile.language.version))
      device.claims.insert(feature.name);
    // What the device has stays open unless required: the user may override it.
    if (isRequired || !device.claims.contains(feature.name))
      facts.defined[feature.name] = isRequired;
    if (isListed)
      for (const std::string &macro : feature.alsoDefines)
        device.macros[macro] = "1";
    else
      facts.defined[feature.overrideMacro()] = true;
  }
  requireDependencies(features, device);
  return device;
}

} // namespace devhdr
