#include "emit/Overrides.h"

#include "emit/Ranks.h"
#include "emit/Text.h"

#include <fmt/core.h>

#include <algorithm>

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
  std::multimap<std::vector<size_t>, std::pair<Condition, std::string>> byGuard;
  Ranks ranks;
  for (const Feature &feature : features)
    for (const Condition &guard :
         (feature.claimedIn | feature.coreIn).disjuncts())
      byGuard.emplace(ranks.ofTerms(guard), std::pair{guard, feature.name});
  for (const auto &[key, claim] : byGuard)
    writer.add(define(claim.second), claim.first);
}

std::string contradiction(const std::string &fact) {
  return error("flags contradict the profile: " + fact);
}

void requirePresent(const Model &model, const Feature &feature,
                    Writer &writer) {
  const Condition isKnown = feature.knownToClang.resolve(model.facts());
  const Condition isRemoved =
      model.features.isRemoved(feature).resolve(model.facts());
  Writer ifAbsent;
  ifAbsent.add(contradiction("it has " + feature.name), isKnown & !isRemoved);
  ifAbsent.add(define(feature.name), !isKnown);
  writer.add(ifAbsent.finish(), !feature.isOn());
}

/// The facts of a device hold only after these lines, so they must not be
/// resolved against them.
std::string deviceChecks(const Model &model, const Device &device) {
  Writer writer;
  const Language &language = device.profile.language;
  writer.add(contradiction("it is for -cl-std=" + language.standard),
             (!languageFrom(language.version)) |
                 languageFrom(language.version + 1));
  for (const auto &[macro, value] : device.macros)
    writer.add("#undef " + macro + "\n" + define(macro, value));

  // A message for each of these would make the header dearer than Clang's own.
  std::vector<Condition> lacked;
  for (const Feature &feature : model.features) {
    if (model.mayHave(feature)) {
      requirePresent(model, feature, writer);
      continue;
    }
    const bool isPartOfLacked =
        !std::ranges::all_of(feature.needs, [&](const auto &need) {
          return device.claims.contains(need);
        });
    if (feature.owner == Owner::FrontEnd)
      writer.add(contradiction("it lacks " + feature.name), feature.isOn());
    else if (feature.owner == Owner::Joint || isPartOfLacked)
      writer.add("#undef " + feature.name);
    else
      lacked.push_back(feature.isOn());
    writer.add(define(coreIsHidden), feature.coreIn.resolve(device.facts));
  }
  writer.add(contradiction("they turn on an extension that it lacks"),
             Condition::any(lacked));
  return writer.finish();
}

/// What happens when the user overrides `cause` and nothing else.
std::string consequences(const Model &model, const Feature &cause) {
  const Features &features = model.features;
  std::vector<std::string> affected = features.dependents(cause);
  affected.insert(affected.begin(), cause.name);

  Writer writer(model.facts());
  if (cause.owner == Owner::FrontEnd)
    writer.add(
        error("only Clang can switch it off: pass " + features.offFlag(cause)),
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
  writer.section(
      "-D__undef_<feature> removes a feature and what depends on it");
  // One #ifdef a feature is the cheapest way past them for a compile with none.
  for (const Feature &feature : model.features)
    if (model.mayHave(feature))
      writer.add(consequences(model, feature), feature.isOverridden());
}

} // namespace

void writeFeatures(const Model &model, Writer &writer) {
  if (model.device) {
    writer.section("The device's features");
    writer.add(deviceChecks(model, *model.device));
  } else {
    writeClaims(model.features, writer);
  }
  writeOverrides(model, writer);
}

void writeCoreFallback(const Model &model, Writer &writer) {
  if (std::ranges::all_of(model.features, [&](const Feature &feature) {
        return feature.coreIn.resolve(model.facts()).isNever();
      }))
    return;
  writer.section(
      "Clang's table hides a core built-in with its extension macro");
  writer.add(fmt::format("#undef {}\n#include {}", coreIsHidden,
                         quoted(model.header(Header::Role::Extra).file)),
             Condition::defined(coreIsHidden));
}

} // namespace devhdr
