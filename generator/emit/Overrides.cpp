#include "emit/Overrides.h"

#include "emit/Text.h"

#include <fmt/core.h>

namespace devhdr {
namespace {

std::string define(const std::string &macro, const std::string &value = "1") {
  return fmt::format("#define {} {}", macro, value);
}

std::string error(const std::string &message) {
  return "#error " + quoted(message);
}

void writeClaims(const Features &features, Writer &writer) {
  writer.section("Features that Clang leaves to this header");
  for (const Feature &feature : features)
    writer.add(define(feature.name), feature.claimedIn);
  for (const Feature &feature : features)
    writer.add(define(feature.name), feature.coreIn);
}

/// The facts of a device hold only after these lines, so they must not be
/// resolved against them.
std::string deviceChecks(const Features &features, const Device &device) {
  const Profile &profile = device.profile;
  const std::string contradiction =
      "the compiler's flags contradict profile " + profile.name + ": ";
  Writer writer;
  const int version = profile.language.version;
  writer.add(error(contradiction + "it is for -cl-std=" +
                   profile.language.standard),
             (!languageFrom(version)) | languageFrom(version + 1));
  for (const auto &[macro, value] : device.macros)
    writer.add("#undef " + macro + "\n" + define(macro, value));

  for (const Feature &feature : features) {
    const Condition isKnown = feature.knownToClang.resolve(device.facts);
    if (device.claims.contains(feature.name)) {
      const Condition isRemoved =
          features.isRemoved(feature).resolve(device.facts);
      writer.add(error(contradiction + "it has " + feature.name),
                 isKnown & !(feature.isOn() | isRemoved));
      writer.add(define(feature.name), !(feature.isOn() | isKnown));
    } else if (feature.owner == Owner::Joint) {
      writer.add("#undef " + feature.name);
    } else {
      writer.add(error(contradiction + "it lacks " + feature.name),
                 feature.isOn());
    }
  }
  std::string text = writer.finish();
  text.pop_back();
  return text;
}

void writeOverrides(const Model &model, Writer &writer) {
  writer.section("-D__undef_<feature> removes a feature and what depends on it");
  for (const Feature &feature : model.features) {
    if (model.device && !model.device->claims.contains(feature.name))
      continue;
    if (feature.owner == Owner::FrontEnd)
      writer.add(error(fmt::format("only the compiler can switch {} off: pass {}",
                                   feature.name,
                                   model.features.offFlag(feature))),
                 feature.isOverridden() & feature.isOn() & !feature.requiredIn);
    else
      writer.add("#undef " + feature.name, model.features.isRemoved(feature));
  }
}

} // namespace

void writeFeatures(const Model &model, Writer &writer) {
  if (model.device) {
    writer.section("The device's features");
    writer.add(deviceChecks(model.features, *model.device));
  } else {
    writeClaims(model.features, writer);
  }
  writeOverrides(model, writer);
}

void writeCoreFallback(const Model &model, Writer &writer) {
  std::vector<Condition> hidden;
  for (const Feature &feature : model.features)
    hidden.push_back(feature.coreIn & !feature.isOn());
  writer.section("Clang's table hides a core built-in with its extension macro");
  writer.add("#include " + quoted(model.header(Header::Role::Extra).file),
             Condition::any(hidden));
}

} // namespace devhdr
