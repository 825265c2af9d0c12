#include "model/Feature.h"

#include "support/Names.h"
#include "support/Spelling.h"

#include <algorithm>

namespace devhdr {

Condition languageFrom(int version) {
  return version <= 100 ? Condition::always()
                        : Condition::atLeast(languageMacro, version);
}

std::string spellVersion(int version) {
  return std::to_string(version / 100) + "." +
         std::to_string(version / 10 % 10);
}

Facts inLanguage(int version) {
  return {.defined = {}, .values = {{languageMacro, version}}};
}

void Features::add(Feature feature) {
  requireIdentifier(feature.name, feature.place);
  for (const std::string &macro : feature.alsoDefines)
    requireIdentifier(macro, feature.place);

  std::vector<std::string> leaders = feature.needs;
  if (!feature.sameAs.empty())
    leaders.push_back(feature.sameAs);
  for (const std::string &leader : leaders) {
    // TableGen allows no forward reference, so this is how a cycle shows.
    if (!contains(leader))
      throw Error(feature.place, "cyclic dependency: '" + feature.name +
                                     "' depends on '" + leader + "'");
  }
  if (!feature.sameAs.empty()) {
    Feature &twin = ordered[indices.at(feature.sameAs)];
    if (!twin.sameAs.empty())
      throw Error(feature.place, "'" + twin.name +
                                     "' is already the same as '" +
                                     twin.sameAs + "'");
    std::vector<std::string> downstream = dependents(twin);
    downstream.push_back(twin.name);
    if (std::ranges::find_first_of(feature.needs, downstream) !=
        feature.needs.end())
      throw Error(feature.place, "cyclic dependency: '" + feature.name +
                                     "' is the same as '" + twin.name +
                                     "' and needs it");
    twin.sameAs = feature.name;
  }
  for (const std::string &leader : leaders)
    followersByIndex[indices.at(leader)].push_back(feature.name);
  followersByIndex.emplace_back(feature.sameAs.empty() ? 0 : 1, feature.sameAs);
  indices[feature.name] = ordered.size();
  ordered.push_back(std::move(feature));
}

const Feature &Features::at(const std::string &name) const {
  if (contains(name))
    return ordered[indices.at(name)];
  throw unknownName("feature", name, keysOf(indices));
}

std::vector<std::string> Features::needsIn(const Feature &feature,
                                           int version) const {
  std::vector<std::string> needs = feature.needs;
  if (!feature.sameAs.empty() && at(feature.sameAs).since <= version)
    needs.push_back(feature.sameAs);
  return needs;
}

std::vector<std::string> Features::dependents(const Feature &feature) const {
  std::vector<std::string> found{feature.name};
  std::set<std::string> seen{feature.name};
  for (size_t next = 0; next < found.size(); ++next)
    for (const std::string &follower : followers(at(found[next])))
      if (seen.insert(follower).second)
        found.push_back(follower);
  found.erase(found.begin());
  return found;
}

std::vector<std::string> Features::lostWith(const Feature &feature) const {
  std::vector<std::string> lost = dependents(feature);
  Facts facts;
  const auto switchOff = [&](const Feature &gone) {
    facts.defined[gone.name] = false;
    facts.defined[gone.overrideMacro()] = true;
  };
  switchOff(feature);
  for (const std::string &name : lost)
    switchOff(at(name));
  for (const Feature &other : ordered)
    if (!facts.defined.contains(other.name) &&
        other.typesExistIf.resolve(facts).isNever()) {
      switchOff(other);
      lost.push_back(other.name);
    }
  return lost;
}

std::string Features::offFlag(const Feature &feature) const {
  std::string flag = "-cl-ext=-" + feature.name;
  for (const std::string &name : dependents(feature))
    if (at(name).owner != Owner::Header)
      flag += ",-" + name;
  return flag;
}

} // namespace devhdr
