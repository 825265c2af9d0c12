#include "verify/Unclaimed.h"

#include "select/Describe.h"

#include <llvm/ADT/STLExtras.h>

#include <algorithm>

namespace devhdr {
namespace {

using NameSet = std::set<std::string>;

/// `device` with `names` too, in the same language.
Device extended(const Features &features, const Device &device,
                const NameSet &names) {
  Profile profile = device.profile;
  for (const std::string &name : names) {
    profile.features.insert(name);
    profile.without.erase(name);
  }
  return narrowDevice(features, describeDevice(features, profile),
                      device.languages.front());
}

void addWithNeeds(const Features &features, const Feature &feature, int version,
                  NameSet &names) {
  if (!names.insert(feature.name).second)
    return;
  for (const std::string &need : features.needsIn(feature, version))
    addWithNeeds(features, features.at(need), version, names);
}

/// What `device` gains by claiming `feature`; nothing if it cannot.
NameSet gainedWith(const Features &features, const Device &device,
                   const Feature &feature) {
  NameSet names;
  addWithNeeds(features, feature, device.languages.front().version, names);
  try {
    names = extended(features, device, names).features;
  } catch (const Error &) {
    return {};
  }
  std::erase_if(names, [&](const std::string &name) {
    return device.features.contains(name);
  });
  return names;
}

Facts factsWith(const Features &features, Facts facts, const NameSet &names) {
  for (const std::string &name : names) {
    facts.defined[name] = true;
    facts.defined[features.at(name).overrideMacro()] = false;
  }
  return facts;
}

/// Flags that keep the macros which `guard` tests, other than features'. The
/// headers define some only while a feature is off.
void keepHelperMacros(const Features &features, const Facts &facts,
                      const Condition &guard, NameSet &flags) {
  NameSet subjects;
  guard.collectSubjects(subjects);
  for (const std::string &macro : subjects)
    if (const auto value = facts.values.find(macro);
        value != facts.values.end() && value->second == 1 &&
        !features.contains(macro) && !macro.starts_with(overridePrefix))
      flags.insert("-D" + macro);
}

} // namespace

Unclaimed::Unclaimed(const Features &features, const Device &device,
                     const Facts &facts, const Probe &probe) {
  std::vector<Overload> overloads = probe.overloads();
  std::map<std::string, Condition> failing;
  for (const Overload &overload : overloads)
    failing.try_emplace(overload.guard.text(), overload.guard);
  std::erase_if(failing, [&](const auto &guard) {
    return !guard.second.resolve(facts).isNever();
  });

  NameSet allFeatures;
  NameSet allGuards;
  for (const Feature &feature : features) {
    if (device.features.contains(feature.name))
      continue;
    Candidate candidate{gainedWith(features, device, feature)};
    const Facts then = factsWith(features, facts, candidate.features);
    NameSet others = candidate.features;
    others.erase(feature.name);
    const Facts otherwise = factsWith(features, facts, others);
    bool addsItsOwn = false;
    for (const auto &[text, guard] : failing)
      if (!guard.resolve(then).isNever()) {
        candidate.guards.insert(text);
        addsItsOwn |= guard.resolve(otherwise).isNever();
      }
    // A library cannot show that it supports a feature without built-ins.
    if (!addsItsOwn)
      continue;
    allFeatures.insert(candidate.features.begin(), candidate.features.end());
    allGuards.insert(candidate.guards.begin(), candidate.guards.end());
    candidates.push_back(std::move(candidate));
  }
  if (candidates.empty())
    return;

  // One compile, with all of them on, serves for each.
  NameSet kept;
  for (const std::string &text : allGuards)
    keepHelperMacros(features, facts, failing.at(text), kept);
  std::vector<std::string> flags =
      probe.flagsFor(extended(features, device, allFeatures));
  llvm::append_range(flags, kept);
  std::erase_if(overloads, [&](const Overload &overload) {
    return !allGuards.contains(overload.guard.text());
  });
  for (Overload &overload : probe.call(std::move(overloads), flags).overloads)
    symbols[overload.guard.text()].merge(overload.symbols);
}

std::vector<std::string> Unclaimed::wholeIn(const Linked &libraries) const {
  const auto isDefined = [&](const std::string &guard) {
    const auto found = symbols.find(guard);
    return found != symbols.end() &&
           std::ranges::all_of(found->second, [&](const std::string &symbol) {
             return libraries.defines(symbol);
           });
  };
  NameSet whole;
  for (const Candidate &candidate : candidates)
    if (std::ranges::all_of(candidate.guards, isDefined))
      whole.insert(candidate.features.begin(), candidate.features.end());
  return {whole.begin(), whole.end()};
}

} // namespace devhdr
