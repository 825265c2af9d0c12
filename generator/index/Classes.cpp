#include "index/Classes.h"

#include <algorithm>
#include <iterator>

namespace devhdr {

void Classes::add(const Construct &construct) {
  if (construct.kind == Construct::Kind::Class)
    std::ranges::copy(construct.conversions,
                      std::back_inserter(madeFrom[construct.name]));
  if (construct.kind == Construct::Kind::Alias)
    aliases[construct.name].push_back(construct);
}

Classes::Names Classes::among(std::vector<std::string> names) const {
  Names seen;
  while (!names.empty()) {
    const std::string name = std::move(names.back());
    names.pop_back();
    if (const auto alias = aliases.find(name);
        seen.insert(name).second && alias != aliases.end())
      for (const Construct &each : alias->second)
        names.insert(names.end(), each.mentions.begin(), each.mentions.end());
  }
  std::erase_if(seen, [&](const std::string &name) { return !isClass(name); });
  return seen;
}

bool Classes::hasSureClass(const std::vector<std::string> &names,
                           Names onTheWay) const {
  return std::ranges::any_of(names, [&](const std::string &name) {
    const auto found = aliases.find(name);
    // Two names may each be the class in one branch and its alias in another.
    if (found == aliases.end() || !onTheWay.insert(name).second)
      return isClass(name);
    return std::ranges::all_of(found->second, [&](const Construct &alias) {
      return !alias.isPointer && hasSureClass(alias.mentions, onTheWay);
    });
  });
}

Classes::Names Classes::withSources(const Names &classes) const {
  std::vector<std::string> names(classes.begin(), classes.end());
  for (const std::string &name : classes)
    for (const std::vector<std::string> &parameter : madeFrom.at(name))
      names.insert(names.end(), parameter.begin(), parameter.end());
  return among(std::move(names));
}

bool Classes::convertsOthers(const std::string &name) const {
  return std::ranges::any_of(madeFrom.at(name),
                             [&](const std::vector<std::string> &parameter) {
                               return !hasSureClass(parameter);
                             });
}

} // namespace devhdr
