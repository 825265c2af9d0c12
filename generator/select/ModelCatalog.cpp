#include "select/ModelCatalog.h"

#include "model/Table.h"

#include <algorithm>

namespace devhdr {
namespace {

bool testsOverride(const Condition &guard) {
  std::set<std::string> subjects;
  guard.collectSubjects(subjects);
  return std::ranges::any_of(subjects, [](const std::string &subject) {
    return subject.starts_with(overridePrefix);
  });
}

} // namespace

Catalog catalogOf(const Model &model) {
  Catalog catalog{.features = model.features,
                  .languages = model.languages,
                  .clinfoRules = model.clinfoRules,
                  .queries = model.deviceQueries,
                  .extraHeader = model.header(Header::Role::Extra).file,
                  .extraHeaderGuards = tableGaps(model),
                  .configs = model.configs,
                  .nvrtcOptions = model.nvrtcOptions};
  std::ranges::copy_if(model.guards(),
                       std::back_inserter(catalog.overrideGuards),
                       testsOverride);
  for (const Feature &feature : model.features) {
    const auto [common, rare] = faultsWithout(model, feature);
    catalog.overrideGuards.push_back(feature.isOverridden() & (common | rare));
  }
  return catalog;
}

} // namespace devhdr
