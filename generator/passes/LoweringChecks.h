#pragma once

#include "passes/Libraries.h"

namespace devhdr {

/// Finds the mistakes in a wrapper that would otherwise show only when a kernel
/// calls it, or when it runs.
class LoweringChecks {
public:
  LoweringChecks(const Model &model, const Graph &graph);

  void check(const Item &wrapper) const;

private:
  void checkAlias(const Item &wrapper, const Lowering &lowering) const;
  void checkCalls(const Item &wrapper, const Lowering &lowering) const;
  void checkReturn(const Item &wrapper, const Lowering &lowering) const;

  const Graph &graph;
  Libraries libraries;
  /// Free text can declare a function without saying so.
  std::set<std::string_view> wordsOfFreeText;
};

} // namespace devhdr
