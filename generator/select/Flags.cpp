#include "select/Flags.h"

#include "select/Describe.h"
#include "support/Spelling.h"
#include "support/Strings.h"

#include <algorithm>

namespace devhdr {
namespace {

const Language &languageNamed(const Catalog &catalog,
                              const std::string &standard) {
  std::vector<std::string> known;
  for (const Language &language : catalog.languages) {
    if (foldName(language.standard) == foldName(standard))
      return language;
    known.push_back(language.standard);
  }
  throw unknownName("language", standard, known);
}

/// The device's own language, or the newest of the others if `clang` does not
/// know that.
const Language &languageFor(const Device &device, int clang) {
  const Language *known = nullptr;
  for (const Language &language : device.languages)
    if (language.firstClang <= clang &&
        (known == nullptr || known->version < language.version))
      known = &language;
  const Language &own = device.languages.front();
  return own.firstClang <= clang || known == nullptr ? own : *known;
}

/// Adds `-D` for each of `macros`, unless the profile's own flags have one.
void define(const std::map<std::string, std::string> &macros,
            const Profile &profile, std::vector<std::string> &flags) {
  for (const auto &[macro, value] : macros) {
    const std::string flag = "-D" + macro;
    if (std::ranges::none_of(profile.flags, [&](const std::string &own) {
          const std::string head = own.substr(0, own.find('='));
          return head == flag || head == macro;
        }))
      flags.push_back((flag + "=").append(value));
  }
}

bool needsExtraHeader(const Catalog &catalog, const Device &device,
                      const Facts &compiler) {
  Facts facts = device.facts;
  facts.values = compiler.values;
  for (const auto &[name, claim] : device.claims)
    if (claim.isAlways())
      facts.defined[name] = true;
  return std::ranges::any_of(
      catalog.extraHeaderGuards,
      [&](const Condition &guard) { return !guard.resolve(facts).isNever(); });
}

void requireOptional(const Feature &feature, const Device &device,
                     const Language &language) {
  Facts facts = inLanguage(language.version);
  facts.isComplete = true;
  for (const std::string &name : device.features)
    facts.defined[name] = true;
  for (const auto &[macro, value] : device.macros)
    facts.defined[macro] = true;
  if (feature.requiredIn.resolve(facts).isAlways())
    throw Error("'" + feature.name + "' cannot be switched off: " +
                language.standard + " requires it");
}

} // namespace

std::vector<std::string> compilerFlags(const Features &features,
                                       const Device &device, bool cc1,
                                       std::optional<int> clangVersion) {
  const Profile &profile = device.profile;
  std::vector<std::string> flags;
  if (!profile.triple.empty() && cc1)
    flags = {"-triple", profile.triple};
  else if (!profile.triple.empty())
    flags = {"--target=" + profile.triple};
  const Language &language =
      languageFor(device, clangVersion.value_or(oldestClang));
  if (clangVersion && *clangVersion < language.firstClang)
    throw Error(language.standard + " needs Clang " +
                std::to_string(language.firstClang) + " or later");
  flags.push_back("-cl-std=" + language.standard);

  // The driver keeps only its last -cl-ext=, and puts -Xclang after that.
  // This route comes first, so a user's own -cl-ext= applies on top.
  if (!cc1)
    flags.emplace_back("-Xpreprocessor");
  flags.emplace_back("-cl-ext=-all");
  std::set<std::string> names;
  for (const Feature &feature : features)
    if (device.switchesOn(feature.name)) {
      names.insert(feature.name);
      // Clang consults a twin even in a version that has no macro for it.
      if (!feature.sameAs.empty())
        names.insert(feature.sameAs);
    }
  for (const std::string &name : names)
    flags.back() += ",+" + name;
  define(device.kernelMacros, profile, flags);
  flags.insert(flags.end(), profile.flags.begin(), profile.flags.end());
  return flags;
}

std::vector<std::string> universalFlags(const Catalog &catalog, Device device,
                                        const FlagOptions &options) {
  if (options.clangVersion.value_or(oldestClang) < oldestClang)
    throw Error("the Clang must be " + std::to_string(oldestClang) +
                " or later");
  if (options.standard)
    device = narrowDevice(catalog.features, std::move(device),
                          languageNamed(catalog, *options.standard));
  Facts known{.defined = {}, .values = {}, .oneOf = device.facts.oneOf};
  if (options.clangVersion)
    known.values[clangMacro] = *options.clangVersion;
  std::set<std::string> tested;
  for (const Condition &guard : catalog.overrideGuards)
    guard.resolve(known).collectSubjects(tested);

  std::vector<std::string> flags = compilerFlags(
      catalog.features, device, options.cc1, options.clangVersion);
  // The features whose override takes along those that need them.
  std::vector<std::string> passedOn;
  for (const Feature &feature : catalog.features) {
    const Condition isClaimed = feature.claimedIn | feature.coreIn;
    if (device.switchesOn(feature.name) && !feature.isAlwaysPredefined &&
        !(device.claim(feature.name) & !feature.knownToClang & !isClaimed)
             .resolve(known)
             .isNever())
      flags.push_back("-D" + feature.name + "=1");
    if (device.features.contains(feature.name))
      continue;
    if (isClaimed.resolve(known).isNever() && !feature.isAlwaysPredefined &&
        !tested.contains(feature.overrideMacro()))
      continue;
    if (std::ranges::find_first_of(feature.needs, passedOn) ==
        feature.needs.end())
      flags.push_back("-D" + feature.overrideMacro());
    if ((feature.coreIn | feature.requiredIn).resolve(known).isNever())
      passedOn.push_back(feature.name);
  }
  define(device.macros, device.profile, flags);
  // The macro keeps the base header from reading the small corrections first.
  if (!options.readsFullHeader && needsExtraHeader(catalog, device, known))
    flags.insert(flags.end(), {std::string("-D") + needsExtraMacro + "=1",
                               "-include", catalog.extraHeader});
  return flags;
}

std::vector<std::string> undefFlags(const Catalog &catalog,
                                    const std::optional<Device> &device,
                                    const std::vector<std::string> &names,
                                    const FlagOptions &options) {
  const Features &features = catalog.features;
  std::vector<std::string> known;
  for (const Feature &feature : features)
    known.push_back(feature.name);
  if (device)
    std::ranges::copy(device->profile.otherExtensions,
                      std::back_inserter(known));

  std::vector<std::string> flags;
  std::set<std::string> forClang;
  for (const std::string &name : std::set(names.begin(), names.end())) {
    if (std::ranges::count(known, name) == 0)
      throw unknownName("feature", name, known);
    if (!features.contains(name)) {
      flags.push_back("-U" + name);
      continue;
    }
    const Feature &feature = features.at(name);
    if (device)
      requireOptional(feature, *device,
                      options.standard
                          ? languageNamed(catalog, *options.standard)
                          : device->profile.language);
    flags.push_back("-D" + feature.overrideMacro());
    std::vector<std::string> affected = features.dependents(feature);
    affected.push_back(name);
    for (const std::string &other : affected)
      if (features.at(other).owner != Owner::Header &&
          !features.at(other).isAlwaysPredefined)
        forClang.insert(other);
  }
  if (forClang.empty())
    return flags;
  if (!options.cc1)
    flags.emplace_back("-Xclang");
  flags.push_back("-cl-ext=-" + join(forClang, ",-"));
  return flags;
}

} // namespace devhdr
