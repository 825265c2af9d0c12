#include "emit/Overrides.h"

#include "emit/Directives.h"
#include "emit/Text.h"
#include "model/Catalog.h"
#include "model/Table.h"

#include <fmt/format.h>

#include <algorithm>

namespace devhdr {
namespace {

/// The same as `needsExtraMacro`, where the small header is enough.
constexpr const char *needsCorrectionsMacro = "__devhdr_needs_corrections";

/// An override passes itself on to the features that follow from its own. They
/// come later, so one pass reaches them all.
void writeOverride(const Model &model, const Feature &feature, Writer &writer) {
  const Features &features = model.features;
  const auto passOn = [](const Feature &from, const Feature &to) {
    // What has become core stays when its macro goes, and so do its dependents.
    return from.sameAs == to.name ? languageFrom(from.since) : !from.coreIn;
  };
  const Condition isOverridden = feature.isOverridden();
  if (!feature.sameAs.empty() && &features.at(feature.sameAs) > &feature) {
    const Feature &twin = features.at(feature.sameAs);
    if (!model.device || model.device->features.contains(twin.name))
      writer.add(define(feature.overrideMacro()), twin.isOverridden() &
                                                      !twin.requiredIn &
                                                      passOn(twin, feature));
  }

  Writer effects(model.facts());
  const Condition isClangs =
      feature.owner == Owner::FrontEnd ? !feature.macroOnlyIn : !Condition();
  if (!isClangs.isNever())
    effects.add(error("only Clang can switch it off: pass " +
                      features.offFlag(feature)),
                feature.isOn() & isClangs);
  effects.add("#undef " + feature.name, !isClangs);
  // A device's base header makes the corrections itself.
  const auto [common, rare] =
      model.device ? CausedFaults{Condition::never(), Condition::never()}
                   : faultsWithout(model, feature);
  effects.add(define(needsCorrectionsMacro), common);
  effects.add(define(needsExtraMacro), feature.coreIn | rare);
  for (const std::string &name : features.followers(feature))
    if (const Feature &follower = features.at(name); &follower > &feature)
      effects.add(define(follower.overrideMacro()), passOn(feature, follower));
  writer.add(effects.finish(), isOverridden & !feature.requiredIn);
  // Guards may test the override, so one that has no effect must go.
  writer.add("#undef " + feature.overrideMacro(),
             isOverridden & feature.requiredIn);
}

} // namespace

void writeOverrides(const Model &model, Writer &writer) {
  writer.section(
      "-D__undef_<feature> removes a feature and what depends on it");
  Writer overrides(model.facts());
  for (const Feature &feature : model.features)
    if (!model.facts().defined.contains(feature.overrideMacro()))
      writeOverride(model, feature, overrides);
  writer.add(overrides.finish());
}

void writeTableFallback(const Model &model, Writer &writer) {
  if (model.device &&
      std::ranges::all_of(model.features, [&](const Feature &feature) {
        return feature.coreIn.resolve(model.facts()).isNever();
      }))
    return;
  writer.section("Corrections to Clang's table for what was switched off");
  const auto includeLines = [&](Header::Role role, const Condition &where) {
    // A runtime may embed this header alone, or with the extra one.
    return fmt::format(
        "#if {} && __has_include({file})\n#include {file}\n", where.text(),
        fmt::arg("file", stringLiteral(model.header(role).file)));
  };
  const Condition usesTable =
      !Condition::defined(model.header(Header::Role::Builtins).includeGuard);
  const Condition needsExtra = Condition::defined(needsExtraMacro);
  if (!model.device)
    writer.add(fmt::format("#undef {}\n{}#else\n{}\n#endif",
                           needsCorrectionsMacro,
                           includeLines(Header::Role::Corrections,
                                        usesTable & !needsExtra),
                           define(needsExtraMacro)),
               Condition::defined(needsCorrectionsMacro));
  writer.add(fmt::format("#undef {}\n{}#endif", needsExtraMacro,
                         includeLines(Header::Role::Extra, usesTable)),
             needsExtra);
}

} // namespace devhdr
