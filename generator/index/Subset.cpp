#include "index/Subset.h"

#include "support/Spelling.h"

#include <set>

namespace devhdr {
namespace {

Numbers scopesOf(const Dictionary &homes, const std::string &name) {
  if (const auto scopes = homes.lookUp(name))
    return Numbers(*scopes);
  std::vector<std::string> known(homes.keys().size());
  for (size_t i = 0; i < known.size(); ++i)
    known[i] = homes.keys()[i];
  throw unknownName("name", name, known);
}

} // namespace

std::vector<OutputFile> keepOnly(const Index &index,
                                 const std::vector<std::string> &names) {
  std::set<uint32_t> scopes;
  std::vector<uint32_t> wanted;
  for (const std::string &name : names) {
    const Numbers homes = scopesOf(index.homes(), name);
    for (size_t i = 0; i < homes.size(); ++i)
      scopes.insert(homes[i]);
    if (const auto number = index.names().find(name))
      wanted.push_back(*number);
  }

  std::vector<OutputFile> kept;
  size_t number = 0;
  for (OutputFile &file : index.cut(wanted, {.ignoresNamespaces = true}))
    if (const auto scope = index.file(number++).optionalScope;
        !scope || scopes.contains(*scope))
      kept.push_back(std::move(file));
  return kept;
}

} // namespace devhdr
