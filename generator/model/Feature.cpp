#include "model/Feature.h"

#include "model/Names.h"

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
    followers[leader].push_back(feature.name);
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
    followers[feature.name].push_back(twin.name);
  }
  indices[feature.name] = ordered.size();
  ordered.push_back(std::move(feature));
}

const Feature &Features::at(const std::string &name) const {
  if (contains(name))
    return ordered[indices.at(name)];
  throw unknownName("feature", name, keysOf(indices));
}

Condition Features::isRemovedAlone(const Feature &feature) const {
  std::vector<Condition> causes{feature.isOverridden()};
  // What has become core stays when its macro goes, and so do its dependents.
  for (const std::string &need : feature.needs)
    causes.push_back(isRemoved(at(need)) & !at(need).coreIn);
  return Condition::any(causes) & !feature.requiredIn;
}

Condition Features::isRemoved(const Feature &feature) const {
  if (feature.sameAs.empty())
    return isRemovedAlone(feature);
  const Feature &twin = at(feature.sameAs);
  return isRemovedAlone(feature) |
         (isRemovedAlone(twin) & languageFrom(twin.since));
}

Condition Features::isRemovedBy(const Feature &feature,
                                const Feature &cause) const {
  const Condition removed = isRemoved(feature);
  std::set<std::string> subjects;
  removed.collectSubjects(subjects);
  Facts overrides;
  for (const std::string &subject : subjects)
    if (subject.starts_with(overridePrefix))
      overrides.defined[subject] = subject == cause.overrideMacro();
  return removed.resolve(overrides);
}

std::vector<std::string> Features::dependents(const Feature &feature) const {
  std::vector<std::string> found{feature.name};
  for (size_t next = 0; next < found.size(); ++next)
    if (const auto direct = followers.find(found[next]);
        direct != followers.end())
      for (const std::string &follower : direct->second)
        if (std::ranges::count(found, follower) == 0)
          found.push_back(follower);
  found.erase(found.begin());
  return found;
}

std::string Features::offFlag(const Feature &feature) const {
  std::string flag = "-cl-ext=-" + feature.name;
  for (const std::string &name : dependents(feature))
    if (at(name).owner != Owner::Header)
      flag += ",-" + name;
  return flag;
}

} // namespace devhdr
