#include "passes/Precedence.h"

#include "model/Graph.h"

#include <algorithm>

namespace devhdr {
namespace {

/// For each name that one of our items loses, where it does.
using Losses = std::map<std::string, Condition>;

void add(Losses &losses, const std::string &name, const Condition &where) {
  Condition &lost = losses.try_emplace(name, Condition::never()).first->second;
  lost = lost | where;
}

std::map<const Item *, Losses> findLosses(Model &model) {
  const Graph graph(model);
  std::map<const Item *, Losses> losses;
  for (const Item &item : model.items) {
    if (!item.isUsers)
      continue;
    const Dialect dialect = model.header(item.header).dialect();
    const size_t scope = graph.scopeOf(item.header);
    const bool isOfLibrary = item.as<LibraryFunction>() != nullptr;
    const auto meets = [&](const Item &ours) {
      // C has no overloads, and the libraries' headers go together.
      return graph.scopeOf(ours.header) == scope ||
             (isOfLibrary && ours.as<LibraryFunction>() != nullptr);
    };
    for (const std::string &name : item.declares)
      for (const Item *ours : graph.homes(name)) {
        if (ours->isUsers || !meets(*ours) ||
            !isSameDeclaration(*ours, item, dialect) ||
            (ours->guard & item.guard).isNever())
          continue;
        add(losses[ours], name, item.guard);
        model.remarkOnReplacement(item.place, name);
      }
  }
  return losses;
}

/// Whether other items are built on it. In OpenCL, free text is the language's
/// own types.
bool declaresType(const Item &item, const Model &model) {
  if (item.as<Snippet>() != nullptr)
    return !item.isMacro() && model.header(item.header).dialect() == Dialect::C;
  return item.as<Function>() == nullptr;
}

/// Where `item` goes because a type that it is built on has gone.
Condition lostWithTypes(const Item &item, const Losses &types) {
  Condition lost = Condition::never();
  for (const std::string &name : item.uses)
    if (const auto type = types.find(name); type != types.end())
      lost = lost | type->second;
  return lost;
}

/// Gives each name that a function loses an item of its own, in `kept`.
void splitOff(Item &function, const Losses &names, std::vector<Item> &kept) {
  for (const auto &[name, where] : names) {
    Item &alone = kept.emplace_back(function);
    alone.declares = {name};
    alone.guard = function.guard & !where;
    std::erase(function.declares, name);
  }
  if (function.declares.empty())
    function.guard = Condition::never();
}

} // namespace

bool isSameDeclaration(const Item &left, const Item &right, Dialect dialect) {
  if (left.isMacro() || right.isMacro())
    return true;
  if (left.inNamespace != right.inNamespace)
    return false;
  if (left.as<Function>() == nullptr || right.as<Function>() == nullptr ||
      left.as<LibraryFunction>() != nullptr)
    return true;
  const auto *leftWrapper = left.as<Wrapper>();
  const auto *rightWrapper = right.as<Wrapper>();
  if (leftWrapper != nullptr && rightWrapper != nullptr &&
      leftWrapper->templateParameters != rightWrapper->templateParameters)
    return false;
  return std::ranges::equal(left.as<Function>()->signature.parameters,
                            right.as<Function>()->signature.parameters,
                            [&](const Type &one, const Type &other) {
                              return one.isSameAs(other, dialect);
                            });
}

void letUsersWin(Model &model) {
  if (std::ranges::none_of(model.items, &Item::isUsers))
    return;
  const auto losses = findLosses(model);

  std::vector<Item> kept;
  kept.reserve(model.items.capacity());
  // What we built on a type of ours would not fit the user's.
  Losses lostTypes;
  for (Item &item : model.items) {
    Condition lost =
        item.isUsers ? Condition::never() : lostWithTypes(item, lostTypes);
    const auto own = losses.find(&item);
    const bool isFunction = item.as<Function>() != nullptr;
    if (own != losses.end() && !isFunction)
      for (const auto &[name, where] : own->second)
        lost = lost | where;
    if (!lost.isNever()) {
      if (declaresType(item, model))
        for (const std::string &name : item.declares)
          add(lostTypes, name, lost & item.guard);
      item.guard = item.guard & !lost;
    }
    if (own != losses.end() && isFunction)
      splitOff(item, own->second, kept);
    kept.push_back(std::move(item));
  }
  std::erase_if(kept, [](const Item &item) { return item.guard.isNever(); });
  model.items = std::move(kept);
}

} // namespace devhdr
