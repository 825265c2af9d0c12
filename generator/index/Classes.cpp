#include "index/Classes.h"

#include <algorithm>
#include <iterator>

namespace devhdr {

void Classes::add(const std::vector<std::string> &declares,
                  const Construct &declaration) {
  const std::vector<std::string> &mentions = declaration.mentions;
  if (declaration.kind == Construct::Kind::Class)
    std::ranges::copy(declaration.conversions,
                      std::back_inserter(madeFrom[declaration.name]));
  if (declaration.kind == Construct::Kind::Alias)
    for (const std::string &name : declares)
      if (std::ranges::count(mentions, name) != 0)
        aliases[name].insert(mentions.begin(), mentions.end());
}

Classes::Names Classes::among(std::vector<std::string> names) const {
  Names seen;
  while (!names.empty()) {
    const std::string name = std::move(names.back());
    names.pop_back();
    if (const auto alias = aliases.find(name);
        seen.insert(name).second && alias != aliases.end())
      names.insert(names.end(), alias->second.begin(), alias->second.end());
  }
  std::erase_if(seen, [&](const std::string &name) { return !isClass(name); });
  return seen;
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
                               return among(parameter).empty();
                             });
}

} // namespace devhdr
