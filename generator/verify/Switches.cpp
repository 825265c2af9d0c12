#include "verify/Switches.h"

#include "select/Describe.h"

#include <llvm/ADT/STLExtras.h>

#include <algorithm>

namespace devhdr {
namespace {

using NameList = std::vector<std::string>;

/// Finds every switch that a device has for some guards.
class Finder {
public:
  Finder(const Features &features, const Device &device, const Facts &facts,
         std::span<const GuardCount> counts)
      : features(features), device(device), facts(facts), counts(counts) {
    for (const Feature &feature : features)
      if (device.features.contains(feature.name) && add({feature.name}))
        optional.push_back(feature.name);
    std::set<std::string> seen;
    for (const GuardCount &count : counts)
      for (const Condition &term : count.guard.conjuncts())
        if (!count.missing.empty() && seen.insert(term.text()).second)
          if (const NameList all = alternativesIn(term); all.size() > 1)
            add(all);
  }

  std::vector<Switch> switches;

private:
  [[nodiscard]] std::set<std::string>
  withDependents(const NameList &names) const {
    std::set<std::string> all(names.begin(), names.end());
    for (const std::string &name : names)
      for (const std::string &other : features.dependents(features.at(name)))
        if (device.features.contains(other))
          all.insert(other);
    return all;
  }

  [[nodiscard]] Facts factsWithout(const NameList &names) const {
    Facts left = facts;
    for (const std::string &name : withDependents(names)) {
      left.defined[name] = false;
      left.defined[features.at(name).overrideMacro()] = true;
    }
    return left;
  }

  /// The fewest features that must all go for `term` to fail.
  [[nodiscard]] NameList alternativesIn(const Condition &term) const {
    std::set<std::string> subjects;
    term.collectSubjects(subjects);
    NameList names = optional;
    std::erase_if(names, [&](const std::string &name) {
      return !subjects.contains(name);
    });
    if (!term.resolve(factsWithout(names)).isNever())
      return {};
    for (const std::string &name : NameList(names)) {
      NameList fewer = names;
      std::erase(fewer, name);
      if (term.resolve(factsWithout(fewer)).isNever())
        names = std::move(fewer);
    }
    return names;
  }

  [[nodiscard]] bool isAllowed(const Switch &candidate) const {
    // What the specification implies for the device is as good as core, unless
    // the library has none of it.
    for (const std::string &name : candidate.features)
      if (candidate.cost() != 0 &&
          features.at(name).impliedBy.resolve(facts).isAlways())
        return false;
    Profile smaller = device.profile;
    for (const std::string &name : candidate.without) {
      smaller.features.erase(name);
      smaller.without.insert(name);
    }
    try {
      describeDevice(features, smaller);
      return true;
    } catch (const Error &) {
      return false;
    }
  }

  /// Returns whether the profile can do without `names`.
  bool add(const NameList &names) {
    Switch made{.features = names, .without = withDependents(names)};
    const Facts left = factsWithout(names);
    for (const GuardCount &count : counts)
      if (count.guard.resolve(left).isNever()) {
        made.guards.insert(count.guard.text());
        made.declared += count.declared;
        made.missing += count.missing.size();
      }
    if (!isAllowed(made))
      return false;
    // A feature's twin is the same switch.
    if (made.missing != 0 &&
        std::ranges::count(switches, made.without, &Switch::without) == 0)
      switches.push_back(std::move(made));
    return true;
  }

  const Features &features;
  const Device &device;
  const Facts &facts;
  std::span<const GuardCount> counts;
  NameList optional;
};

} // namespace

std::vector<Switch> chooseSwitches(const Features &features,
                                   const Device &device, const Facts &facts,
                                   std::span<const GuardCount> counts,
                                   const std::set<std::string> &working) {
  std::vector<Switch> switches =
      Finder(features, device, facts, counts).switches;
  // The cheapest first, and of those the narrowest.
  std::ranges::sort(switches, {}, [](const Switch &candidate) {
    return std::tuple(candidate.cost(), candidate.declared,
                      -std::ssize(candidate.without), candidate.features);
  });

  const auto countSwitches = [&](const GuardCount &count) {
    return std::ranges::count_if(switches, [&](const Switch &candidate) {
      return candidate.guards.contains(count.guard.text());
    });
  };
  // A core function that does not work at all needs code in any case, so
  // its overloads for optional types are no reason to give those types up.
  std::set<std::string> unwritten;
  for (const GuardCount &count : counts)
    if (countSwitches(count) == 0)
      for (const std::string &name : count.missing)
        if (!working.contains(name))
          unwritten.insert(name);
  const auto isWritten = [&](const std::string &name) {
    return !unwritten.contains(name);
  };

  // One that costs nothing stays in any case: the library has none of it.
  for (size_t index = switches.size(); index-- > 0;) {
    const Switch &candidate = switches[index];
    const auto needsIt = [&](const GuardCount &count) {
      return candidate.guards.contains(count.guard.text()) &&
             std::ranges::any_of(count.missing, isWritten) &&
             countSwitches(count) == 1;
    };
    if (candidate.cost() != 0 && std::ranges::none_of(counts, needsIt))
      switches.erase(switches.begin() + static_cast<ptrdiff_t>(index));
  }
  return switches;
}

} // namespace devhdr
