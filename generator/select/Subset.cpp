#include "select/Subset.h"

#include "model/Names.h"

#include <algorithm>

namespace devhdr {
namespace {

/// A header's file name, and a name in it.
using Symbol = std::pair<std::string, std::string>;

/// For each name that a user may ask for, the headers that are its home.
std::map<std::string, std::set<std::string>> findHomes(const Model &model) {
  std::map<std::string, std::set<std::string>> homes;
  const auto add = [&](const Item &item, const auto &names) {
    for (const std::string &name : names)
      homes[name].insert(item.header);
  };
  for (const Snippet &snippet : model.snippets)
    add(snippet, snippet.declares);
  for (const Builtin &builtin : model.builtins)
    add(builtin, builtin.names);
  for (const LibraryFunction &function : model.libraryFunctions)
    if (!function.repeated)
      add(function, function.names);
  for (const Wrapper &wrapper : model.wrappers)
    add(wrapper, wrapper.names);
  return homes;
}

/// Adds all that `needed` mention, and so on. An essential snippet counts as
/// the nameless symbol of its header.
void addDependencies(const Model &model, std::set<Symbol> &needed) {
  std::multimap<Symbol, std::vector<std::string>> mentions;
  for (const Snippet &snippet : model.snippets)
    for (const std::string &name :
         snippet.essential ? std::vector<std::string>{""} : snippet.declares)
      mentions.emplace(Symbol{snippet.header, name},
                       identifiersIn(snippet.text));
  for (const Wrapper &wrapper : model.wrappers)
    for (const Target &target : model.header(wrapper.header).targets)
      mentions.emplace(Symbol{wrapper.header, wrapper.name()},
                       wrapper.mentions(target.name));

  std::vector<Symbol> pending(needed.begin(), needed.end());
  while (!pending.empty()) {
    const Symbol user = pending.back();
    pending.pop_back();
    const auto [begin, end] = mentions.equal_range(user);
    for (auto entry = begin; entry != end; ++entry)
      for (const std::string &name : entry->second)
        if (needed.emplace(user.first, name).second)
          pending.emplace_back(user.first, name);
  }
}

} // namespace

void keepOnly(Model &model, const std::vector<std::string> &names) {
  const auto homes = findHomes(model);
  std::set<Symbol> needed;
  for (const std::string &name : names) {
    if (!homes.contains(name))
      throw unknownName("function", name, keysOf(homes));
    for (const std::string &header : homes.at(name))
      needed.insert({{header, name}, {header, ""}});
  }
  // The three OpenCL headers include each other.
  if (needed.contains({model.header(Header::Role::Builtins).file, ""}))
    for (const auto role : {Header::Role::Base, Header::Role::Extra})
      needed.emplace(model.header(role).file, "");
  addDependencies(model, needed);

  const auto dropUnneeded = [&](auto &declarations) {
    for (Declaration &declaration : declarations)
      std::erase_if(declaration.names, [&](const std::string &name) {
        return !needed.contains({declaration.header, name});
      });
    std::erase_if(declarations, [](const Declaration &declaration) {
      return declaration.names.empty();
    });
  };
  dropUnneeded(model.builtins);
  dropUnneeded(model.libraryFunctions);
  dropUnneeded(model.wrappers);
  std::erase_if(model.snippets, [&](const Snippet &snippet) {
    return !snippet.essential &&
           std::ranges::none_of(snippet.declares, [&](const std::string &name) {
             return needed.contains({snippet.header, name});
           });
  });
  std::erase_if(model.headers, [&](const Header &header) {
    return !needed.contains({header.file, ""});
  });
}

} // namespace devhdr
