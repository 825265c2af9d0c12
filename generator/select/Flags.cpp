#include "select/Flags.h"

namespace devhdr {
namespace {

/// Every macro that the headers test, once `facts` are known.
std::set<std::string> testedMacros(const Model &model, const Facts &facts) {
  std::set<std::string> macros;
  for (const Condition &guard : model.guards())
    guard.resolve(facts).collectSubjects(macros);
  return macros;
}

} // namespace

std::vector<std::string> compilerFlags(const Features &features,
                                       const Device &device, bool cc1) {
  const Profile &profile = device.profile;
  std::vector<std::string> flags;
  if (!profile.triple.empty() && cc1)
    flags = {"-triple", profile.triple};
  else if (!profile.triple.empty())
    flags = {"--target=" + profile.triple};
  flags.push_back("-cl-std=" + profile.language.standard);

  // The driver keeps only its last -cl-ext=, and puts -Xclang after that.
  // This route comes first, so a user's own -cl-ext= applies on top.
  if (!cc1)
    flags.emplace_back("-Xpreprocessor");
  flags.emplace_back("-cl-ext=-all");
  // Clang consults a twin even in a language version that has no macro for it.
  std::set<std::string> names = device.claims;
  for (const std::string &name : device.claims)
    if (const std::string &twin = features.at(name).sameAs; !twin.empty())
      names.insert(twin);
  for (const std::string &name : names)
    flags.back() += ",+" + name;
  flags.insert(flags.end(), profile.flags.begin(), profile.flags.end());
  return flags;
}

std::vector<std::string> universalFlags(const Model &model,
                                        const Device &device,
                                        const FlagOptions &options) {
  Facts known{.defined = {}, .values = device.facts.values};
  if (options.clangVersion)
    known.values[clangMacro] = *options.clangVersion;
  const std::set<std::string> tested = testedMacros(model, known);

  std::vector<std::string> flags =
      compilerFlags(model.features, device, options.cc1);
  for (const Feature &feature : model.features) {
    if (device.claims.contains(feature.name) &&
        !feature.knownToClang.resolve(known).isAlways() &&
        !feature.claimedIn.resolve(known).isAlways())
      flags.push_back("-D" + feature.name + "=1");
    if (device.profile.features.contains(feature.name))
      continue;
    const bool isClaimedAnyway =
        !device.claims.contains(feature.name) &&
        !(feature.claimedIn | feature.coreIn).resolve(known).isNever();
    if (isClaimedAnyway || tested.contains(feature.overrideMacro()))
      flags.push_back("-D" + feature.overrideMacro());
  }
  for (const auto &[macro, value] : device.macros)
    flags.push_back(("-D" + macro).append("=").append(value));

  Facts facts = device.facts;
  facts.values = known.values;
  for (const std::string &name : device.claims)
    facts.defined[name] = true;
  if (model.needsExtraHeader(facts))
    flags.insert(flags.end(),
                 {"-include", model.header(Header::Role::Extra).file});
  return flags;
}

} // namespace devhdr
