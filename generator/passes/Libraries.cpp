#include "passes/Libraries.h"

#include "support/Spelling.h"

#include <algorithm>

namespace devhdr {

Libraries::Libraries(const Model &model, const Graph &graph)
    : model(model), graph(graph) {
  for (const Item &item : model.items)
    if (const auto *function = item.as<LibraryFunction>())
      prefixes.insert(function->library->prefix);
}

bool Libraries::claims(std::string_view name) const {
  return std::ranges::any_of(prefixes, [&](const std::string &prefix) {
    return name.starts_with(prefix);
  });
}

const Item *Libraries::find(std::string_view name) const {
  if (claims(name))
    for (const Item *home : graph.homes(name))
      if (home->as<LibraryFunction>() != nullptr)
        return home;
  return nullptr;
}

const Item &Libraries::require(const std::string &name,
                               const Place &place) const {
  if (const Item *home = find(name))
    return *home;
  throw unknown(name, place);
}

Error Libraries::unknown(const std::string &name, const Place &place) const {
  std::vector<std::string> known;
  for (const Item &item : model.items)
    if (item.as<LibraryFunction>() != nullptr)
      known.insert(known.end(), item.declares.begin(), item.declares.end());
  return unknownName("library function", name, known, place);
}

} // namespace devhdr
