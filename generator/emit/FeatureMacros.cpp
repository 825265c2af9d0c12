#include "emit/FeatureMacros.h"

#include "emit/DeviceFeatures.h"
#include "emit/Directives.h"
#include "emit/Overrides.h"
#include "emit/Ranks.h"

#include <algorithm>
#include <limits>

namespace devhdr {
namespace {

void writeClaims(const Features &features, Writer &writer) {
  writer.section("Features that Clang leaves to this header");
  // Equal guards side by side leave Clang fewer lines to evaluate or skip.
  std::multimap<std::vector<size_t>, std::pair<Condition, std::string>> byGuard;
  Ranks ranks;
  for (const Feature &feature : features)
    for (const Condition &guard :
         (feature.claimedIn | feature.coreIn).disjuncts())
      byGuard.emplace(ranks.ofTerms(guard), std::pair{guard, feature.name});

  // Most claims are for old Clangs, and a new one should not pay for those.
  const Facts newClang{{}, {{clangMacro, std::numeric_limits<int>::max()}}};
  Condition isOld = Condition::never();
  Writer forOld;
  for (const auto &[key, claim] : byGuard) {
    std::vector<Condition> terms = claim.first.conjuncts();
    const auto old = std::ranges::find_if(terms, [&](const Condition &term) {
      return term.resolve(newClang).isNever() &&
             (isOld.isNever() || term == isOld);
    });
    if (old == terms.end()) {
      writer.add(define(claim.second), claim.first);
      continue;
    }
    isOld = *old;
    terms.erase(old);
    forOld.add(define(claim.second), Condition::all(terms));
  }
  writer.add(forOld.finish(), isOld);
}

void writeLosses(const Model &model, Writer &writer) {
  writer.section("Features that lack their types, or something that they need");
  Ranks ranks;
  std::multimap<size_t, const Feature *> byTypes;
  for (const Feature &feature : model.features)
    if (model.mayHave(feature))
      byTypes.emplace(ranks[feature.typesExistIf.text()], &feature);
  for (const auto &[rank, feature] : byTypes)
    writer.add("#undef " + feature->name, !feature->typesExistIf);
  for (const Feature &feature : model.features)
    if (model.mayHave(feature))
      writer.add("#undef " + feature.name, !feature.enforcedNeeds);
}

} // namespace

void writeFeatureMacros(const Model &model, Writer &writer) {
  if (model.device) {
    writeDeviceFeatures(model, *model.device, writer);
  } else {
    writeClaims(model.features, writer);
    writeOverrides(model, writer);
  }
  writeLosses(model, writer);
}

} // namespace devhdr
