#include "model/Graph.h"

#include <algorithm>
#include <iterator>

namespace devhdr {

Graph::Graph(const Model &model) : names(model.headers.size()) {
  for (const Header &header : model.headers)
    scopes.try_emplace(header.file, scopes.size());
  for (const Header &header : model.headers)
    if (header.dialect() == Dialect::OpenCL)
      join(model.header(Header::Role::Base).file, header.file);
  for (const Item &item : model.items)
    if (const auto *inclusion = item.as<Inclusion>()) {
      includes.emplace(item.header, inclusion->file);
      join(item.header, inclusion->file);
    }

  for (const Item &item : model.items) {
    Declarers &inScope = names[scopeOf(item.header)];
    for (const std::string &name : item.declares)
      inScope[name].push_back(&item);
  }
}

void Graph::join(const std::string &header, const std::string &other) {
  const size_t kept = scopeOf(header);
  const size_t merged = scopeOf(other);
  for (auto &[file, scope] : scopes)
    if (scope == merged)
      scope = kept;
}

std::span<const Item *const> Graph::declarers(size_t scope,
                                              std::string_view name) const {
  const auto found = names[scope].find(name);
  if (found == names[scope].end())
    return {};
  return found->second;
}

std::vector<const Item *> Graph::homes(std::string_view name) const {
  std::vector<const Item *> found;
  for (size_t scope = 0; scope < names.size(); ++scope)
    // Most were merged into another.
    if (!names[scope].empty())
      std::ranges::copy_if(declarers(scope, name), std::back_inserter(found),
                           [](const Item *item) { return !item->isDerived; });
  return found;
}

std::set<std::string> Graph::reachedFrom(const std::string &header,
                                         const std::string &except) const {
  std::set<std::string> reached{header};
  std::vector<std::string> pending{header};
  while (!pending.empty()) {
    const auto [begin, end] = includes.equal_range(pending.back());
    pending.pop_back();
    for (auto edge = begin; edge != end; ++edge)
      if (edge->second != except && reached.insert(edge->second).second)
        pending.push_back(edge->second);
  }
  return reached;
}

} // namespace devhdr
