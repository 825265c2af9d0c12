#pragma once

#include "model/Graph.h"

namespace devhdr {

/// Finds library functions, which any header may call.
class Libraries {
public:
  Libraries(const Model &model, const Graph &graph);

  /// Whether `name` starts as the names of some library do.
  [[nodiscard]] bool claims(std::string_view name) const;
  /// The item that declares the function in its own header, or null.
  [[nodiscard]] const Item *find(std::string_view name) const;
  /// The same, but throws, with a suggestion, if there is none.
  [[nodiscard]] const Item &require(const std::string &name,
                                    const Place &place) const;
  [[nodiscard]] Error unknown(const std::string &name,
                              const Place &place) const;

private:
  const Model &model;
  const Graph &graph;
  std::set<std::string> prefixes;
};

} // namespace devhdr
