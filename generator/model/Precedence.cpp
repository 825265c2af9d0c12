#include "model/Precedence.h"

#include "model/Graph.h"

#include <algorithm>

namespace devhdr {
namespace {

/// For each name that one of our items loses, where it does.
using Losses = std::map<std::string, Condition>;

std::map<const Item *, Losses> findLosses(Model &model) {
  const Graph graph(model);
  std::map<const Item *, Losses> losses;
  for (const Item &item : model.items) {
    if (!item.isUsers)
      continue;
    const Dialect dialect = model.header(item.header).dialect();
    for (const std::string &name : item.declares)
      // C has no overloads, and the libraries' headers go together.
      for (const Item *ours : graph.homes(name)) {
        const bool meets =
            graph.scopeOf(ours->header) == graph.scopeOf(item.header) ||
            (ours->as<LibraryFunction>() != nullptr &&
             item.as<LibraryFunction>() != nullptr);
        if (ours->isUsers || !meets || (ours->guard & item.guard).isNever() ||
            !isSameDeclaration(*ours, item, dialect))
          continue;
        Condition &lost =
            losses[ours].try_emplace(name, Condition::never()).first->second;
        lost = lost | item.guard;
        model.remark(item.place, "note",
                     "devhdr defines '" + name + "' too; yours is used");
      }
  }
  return losses;
}

bool declaresType(const Item &item) {
  return item.as<Function>() == nullptr && !item.isMacro();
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
  // What we built on a type of ours would not fit the user's.
  std::set<std::string> lostTypes;
  const auto isLost = [&](const auto &name) {
    return lostTypes.contains(name);
  };
  for (Item &item : model.items) {
    if (const auto lost = losses.find(&item); lost != losses.end())
      for (const auto &[name, where] : lost->second) {
        if (item.as<Function>() == nullptr) {
          item.guard = item.guard & !where;
          continue;
        }
        Item &alone = kept.emplace_back(item);
        alone.declares = {name};
        alone.guard = item.guard & !where;
        std::erase(item.declares, name);
        if (item.declares.empty())
          item.guard = Condition::never();
      }
    if (!item.isUsers && (std::ranges::any_of(item.uses, isLost) ||
                          std::ranges::any_of(item.keptWith, isLost)))
      item.guard = Condition::never();
    if (item.guard.isNever() && declaresType(item) &&
        model.header(item.header).dialect() == Dialect::C)
      lostTypes.insert(item.declares.begin(), item.declares.end());
    kept.push_back(std::move(item));
  }
  std::erase_if(kept, [](const Item &item) { return item.guard.isNever(); });
  model.items = std::move(kept);
}

} // namespace devhdr
