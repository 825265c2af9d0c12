#include "index/Redeclarations.h"

#include "index/Format.h"

#include <algorithm>
#include <map>
#include <set>

namespace devhdr {
namespace {

void nameStructs(std::span<Piece *const> pieces,
                 const std::vector<std::vector<Construct>> &constructs) {
  // Null once the name is anything else too.
  std::map<std::string, Piece *> structs;
  for (size_t i = 0; i < pieces.size(); ++i) {
    for (const Construct &construct : constructs[i])
      if (construct.isPlainStruct)
        structs.try_emplace(construct.name, pieces[i]);
      else if (construct.kind != Construct::Kind::Follower)
        structs[construct.name] = nullptr;
    for (const std::string &name : pieces[i]->declares)
      if (std::ranges::count(constructs[i], name, &Construct::name) == 0)
        structs[name] = nullptr;
  }
  for (const auto &[name, piece] : structs)
    if (piece != nullptr)
      piece->otherNames.push_back(format::structAgain + name);
}

void nameFunctions(std::span<Piece *const> pieces,
                   const std::vector<std::vector<Construct>> &constructs) {
  std::set<std::string> macros;
  for (const std::vector<Construct> &ofPiece : constructs)
    for (const Construct &construct : ofPiece)
      if (construct.kind == Construct::Kind::Macro)
        macros.insert(construct.name);
  // By header and name, where one of the overloads so far exists.
  std::map<std::pair<std::string, std::string>, Condition> covered;
  for (Piece *piece : pieces) {
    const Item *item = piece->wrapper;
    if (item == nullptr || !item->inNamespace.empty() ||
        piece->demands.size() != 1 || macros.contains(item->name()))
      continue;
    Condition &where =
        covered.try_emplace({item->header, item->name()}, Condition::never())
            .first->second;
    if (item->guard.implies(where))
      continue;
    where = where | item->guard;
    piece->demands.front().push_back(format::usingAgain + item->name());
  }
}

} // namespace

void nameRedeclarations(std::span<Piece *const> pieces,
                        const std::vector<std::vector<Construct>> &constructs) {
  nameStructs(pieces, constructs);
  nameFunctions(pieces, constructs);
}

} // namespace devhdr
