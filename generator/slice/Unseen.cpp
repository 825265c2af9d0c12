#include "slice/Unseen.h"

#include <algorithm>
#include <map>
#include <memory>

namespace devhdr {
namespace {

/// For each node, what holds on every way to it.
std::map<std::uint32_t, Guard>
guardsOfNodes(const std::vector<IncludeEdge> &edges,
              const std::vector<Guard> &branchGuards) {
  std::multimap<std::uint32_t, const IncludeEdge *> leaving;
  for (const IncludeEdge &edge : edges)
    leaving.emplace(edge.from, &edge);
  std::map<std::uint32_t, Guard> guards{{0, {}}};
  // A guard only shrinks, and is short, so each node comes up a few times.
  for (std::vector<std::uint32_t> changed{0}; !changed.empty();) {
    auto [entry, end] = leaving.equal_range(changed.back());
    changed.pop_back();
    for (; entry != end; ++entry) {
      const IncludeEdge &edge = *entry->second;
      const Guard onThisWay =
          both(branchGuards[edge.branch], guards[edge.from]);
      const auto [known, isNew] = guards.try_emplace(edge.to, onThisWay);
      if (isNew || std::erase_if(known->second, [&](const Condition &term) {
                     return std::ranges::count(onThisWay, term) == 0;
                   }) != 0)
        changed.push_back(edge.to);
    }
  }
  return guards;
}

} // namespace

Place UnseenInclude::place() const {
  return line.source->placeOf(std::to_address(line.operand.begin()));
}

std::set<std::string> testsForUnseen(const std::vector<UnseenInclude> &unseen,
                                     const std::vector<IncludeEdge> &edges,
                                     const std::vector<Guard> &branchGuards) {
  const auto nodeGuards = guardsOfNodes(edges, branchGuards);
  std::set<std::string> tests;
  for (const UnseenInclude &include : unseen) {
    // Each test costs the compiler a search.
    constexpr size_t mostTests = 4096;
    if (tests.size() == mostTests)
      throw Unsliceable{include.place(), "over 4,096 includes are not found"};
    const Condition reached = Condition::all(both(
        branchGuards[include.line.branch], nodeGuards.at(include.line.origin)));
    if (reached.isNever())
      continue;
    if (reached.isAlways() && include.test.empty())
      throw Unsliceable{include.place(), include.description};
    if (reached.isAlways() || include.test.empty())
      tests.insert(include.test.empty() ? reached.text() : include.test);
    else
      tests.insert("(" + reached.text() + ") && (" + include.test + ")");
  }
  return tests;
}

} // namespace devhdr
