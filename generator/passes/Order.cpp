#include "passes/Order.h"

#include "model/Graph.h"

#include <algorithm>
#include <utility>

namespace devhdr {
namespace {

class Sorter {
public:
  explicit Sorter(const Model &model)
      : items(model.items), graph(model), states(items.size()) {}

  std::vector<size_t> sort() {
    for (const Item &item : items) {
      if (stateOf(item) == State::Placed)
        continue;
      stateOf(item) = State::Placing;
      for (const Item *needed : prerequisites(item))
        moveAhead(*needed, item);
      append(item);
    }
    return std::move(order);
  }

private:
  enum class State : std::uint8_t { Waiting, Placing, Placed };

  State &stateOf(const Item &item) { return states[&item - items.data()]; }

  void append(const Item &item) {
    stateOf(item) = State::Placed;
    order.push_back(&item - items.data());
  }

  /// What must stand before `user` and does not yet.
  std::vector<const Item *> prerequisites(const Item &user) {
    std::vector<const Item *> needed;
    // A macro's words are looked up only where it is used.
    if (user.isMacro())
      return needed;
    const size_t scope = graph.scopeOf(user.header);
    for (const std::string &name : user.uses) {
      const auto declarers = graph.declarers(scope, name);
      for (const Item *declarer : declarers)
        // Later overloads stay later, or a call could choose another.
        if ((declarer < &user || declarers.front() > &user) &&
            stateOf(*declarer) != State::Placed &&
            declarer->header == user.header)
          needed.push_back(declarer);
    }
    return needed;
  }

  /// Places `item` and all that it needs, or fails on a cycle.
  bool place(const Item &item) {
    if (stateOf(item) != State::Waiting)
      return stateOf(item) == State::Placed;
    stateOf(item) = State::Placing;
    if (!std::ranges::all_of(prerequisites(item), [&](const Item *needed) {
          return place(*needed);
        })) {
      stateOf(item) = State::Waiting;
      return false;
    }
    append(item);
    return true;
  }

  void moveAhead(const Item &needed, const Item &user) {
    const size_t before = order.size();
    if (place(needed))
      return;
    if (user.as<Wrapper>() != nullptr && needed.as<Wrapper>() != nullptr)
      throw Error(user.place, "cyclic dependency: '" + user.name() +
                                  "' uses '" + needed.name() + "', at " +
                                  needed.place.text() + ", which leads back");
    // In free text, it is a member's name or a declaration in advance.
    for (; order.size() > before; order.pop_back())
      states[order.back()] = State::Waiting;
  }

  const std::vector<Item> &items;
  Graph graph;
  std::vector<State> states;
  std::vector<size_t> order;
};

} // namespace

void orderItems(Model &model) {
  // In place, since most items stay where they are.
  std::vector<size_t> from = Sorter(model).sort();
  for (size_t start = 0; start < from.size(); ++start) {
    size_t at = start;
    for (; from[at] != start; at = std::exchange(from[at], at))
      std::swap(model.items[at], model.items[from[at]]);
    from[at] = at;
  }
}

} // namespace devhdr
