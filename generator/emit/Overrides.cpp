#include "emit/Overrides.h"

#include "emit/Text.h"

#include <fmt/core.h>

namespace devhdr {
namespace {

/// Defined between the loss of a core extension's macro and the header's end.
constexpr const char *coreIsHidden = "__devhdr_core_hidden";

std::string define(const std::string &macro, const std::string &value = "1") {
  return fmt::format("#define {} {}", macro, value);
}

/// The same diagnostic as #error, but Clang spell-checks every #error it skips.
std::string error(const std::string &message) {
  return "#pragma GCC error " + quoted(message);
}

void writeClaims(const Features &features, Writer &writer) {
  writer.section("Features that Clang leaves to this header");
  // Equal guards side by side leave Clang fewer lines to evaluate or skip.
  std::multimap<std::string, std::pair<Condition, std::string>> byGuard;
  for (const Feature &feature : features)
    for (const Condition &guard :
         (feature.claimedIn | feature.coreIn).disjuncts())
      byGuard.emplace(guard.text(), std::pair{guard, feature.name});
  for (const auto &[text, claim] : byGuard)
    writer.add(define(claim.second), claim.first);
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
      continue;
    }
    if (feature.owner == Owner::Joint)
      writer.add("#undef " + feature.name);
    else
      writer.add(error(contradiction + "it lacks " + feature.name),
                 feature.isOn());
    writer.add(define(coreIsHidden), feature.coreIn.resolve(device.facts));
  }
  return writer.finish();
}

/// What happens when the user overrides `cause` and nothing else.
std::string consequences(const Model &model, const Feature &cause) {
  const Features &features = model.features;
  std::vector<std::string> affected = features.dependents(cause);
  affected.insert(affected.begin(), cause.name);

  Writer writer(model.facts());
  if (cause.owner == Owner::FrontEnd)
    writer.add(error("only Clang can switch it off: pass " +
                     features.offFlag(cause)),
               cause.isOn() & !cause.requiredIn);
  for (const std::string &name : affected) {
    const Feature &feature = features.at(name);
    if (feature.owner == Owner::FrontEnd || !model.mayHave(feature))
      continue;
    const Condition isRemoved = features.isRemovedBy(feature, cause);
    writer.add("#undef " + name, isRemoved);
    writer.add(define(coreIsHidden), isRemoved & feature.coreIn);
  }
  return writer.finish();
}

void writeOverrides(const Model &model, Writer &writer) {
  writer.section("-D__undef_<feature> removes a feature and what depends on it");
  // One #ifdef a feature is the cheapest way past them for a compile with none.
  for (const Feature &feature : model.features)
    if (model.mayHave(feature))
      writer.add(consequences(model, feature), feature.isOverridden());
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
  writer.section("Clang's table hides a core built-in with its extension macro");
  writer.add(fmt::format("#undef {}\n#include {}", coreIsHidden,
                         quoted(model.header(Header::Role::Extra).file)),
             Condition::defined(coreIsHidden));
}

} // namespace devhdr
