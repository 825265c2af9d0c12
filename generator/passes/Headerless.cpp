#include "passes/Headerless.h"

#include "model/Graph.h"

#include <algorithm>

namespace devhdr {
namespace {

class Mover {
public:
  explicit Mover(const Model &model)
      : model(model), graph(model),
        baseScope(graph.scopeOf(model.header(Header::Role::Base).file)) {
    for (const Item &item : model.items)
      if (item.isUsers && graph.scopeOf(item.header) != baseScope)
        follow(item, item.header);
  }

  /// For each item of the base header, the other headers that use it.
  std::map<const Item *, std::set<std::string>> users;

  /// One that all of `headers` include.
  [[nodiscard]] std::string
  homeFor(const Item &item, const std::set<std::string> &headers) const {
    std::vector<std::string> candidates(headers.begin(), headers.end());
    candidates.push_back(model.header(Header::Role::Wrappers).file);
    for (const std::string &home : candidates)
      if (std::ranges::all_of(headers, [&](const std::string &header) {
            return graph.reachedFrom(header, "").contains(home);
          }))
        return home;
    throw Error(item.place, "several headers use '" + item.name() +
                                "'; set its header to one that they include");
  }

  [[nodiscard]] bool suitsOpenCL(const Item &item) const {
    const auto usesIt = [&](const Item &other) {
      return other.isUsers && !users.contains(&other) &&
             graph.scopeOf(other.header) == baseScope &&
             std::ranges::find_first_of(other.uses, item.declares) !=
                 other.uses.end();
    };
    const auto isOpenCL = [](const Type &type) {
      return type.element->isOpenCL;
    };
    return item.isMacro() || std::ranges::any_of(model.items, usesIt) ||
           (item.as<Snippet>() == nullptr && item.inNamespace.empty() &&
            std::ranges::all_of(item.types(), isOpenCL));
  }

private:
  void follow(const Item &user, const std::string &header) {
    for (const std::string &name : user.uses)
      if (graph.declarers(graph.scopeOf(header), name).empty())
        for (const Item *used : graph.declarers(baseScope, name))
          if (used->isUsers && used->as<Builtin>() == nullptr &&
              users[used].insert(header).second)
            follow(*used, header);
  }

  const Model &model;
  Graph graph;
  size_t baseScope;
};

} // namespace

void moveToUsers(Model &model) {
  if (std::ranges::none_of(model.items, &Item::isUsers))
    return;
  const Mover mover(model);
  if (mover.users.empty())
    return;
  std::vector<Item> items;
  for (const Item &item : model.items) {
    const auto users = mover.users.find(&item);
    if (users == mover.users.end() || mover.suitsOpenCL(item))
      items.push_back(item);
    if (users != mover.users.end()) {
      Item &moved = items.emplace_back(item);
      moved.header = mover.homeFor(item, users->second);
      moved.findUses(Dialect::C);
    }
  }
  model.items = std::move(items);
}

} // namespace devhdr
