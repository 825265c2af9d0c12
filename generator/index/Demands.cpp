#include "index/Demands.h"

#include "index/Classes.h"
#include "index/Format.h"
#include "index/Overloads.h"
#include "index/Redeclarations.h"

#include <algorithm>
#include <array>

namespace devhdr {
namespace {

using ConstructKind = Construct::Kind;
using Names = Classes::Names;

/// Names of which one is needed wherever `declaration` matters. Nothing means
/// that it may matter anywhere.
std::optional<Names> occasionsOf(const Construct &declaration,
                                 const Piece &piece, const Classes &classes) {
  const bool isNamed = !piece.declares.empty();
  Names named = classes.among(declaration.mentions);
  switch (declaration.kind) {
  case ConstructKind::Operator:
    if (!classes.hasSureClass(declaration.mentions))
      return std::nullopt;
    named = classes.withSources(named);
    named.insert(format::callByName);
    if (!declaration.deducesClass)
      named.insert(format::anyConversion);
    return named;
  case ConstructKind::Specialisation:
    if (std::ranges::count(piece.declares, declaration.name) != 0)
      return Names{};
    if (classes.hasSureClass(declaration.mentions))
      return named;
    [[fallthrough]];
  case ConstructKind::Follower:
    return Names{declaration.name};
  case ConstructKind::Class:
  case ConstructKind::Macro:
    return isNamed ? std::optional(Names{declaration.name}) : std::nullopt;
  case ConstructKind::Alias:
  case ConstructKind::Other:
    break;
  }
  return isNamed ? std::optional(Names{}) : std::nullopt;
}

void derive(Piece &piece, const std::vector<Construct> &declarations,
            const Classes &classes) {
  Names occasions(piece.declares.begin(), piece.declares.end());
  for (const Construct &declaration : declarations) {
    const std::optional<Names> more = occasionsOf(declaration, piece, classes);
    if (!more)
      return;
    occasions.insert(more->begin(), more->end());
  }
  if (occasions.empty())
    return;
  piece.demands.emplace_back(occasions.begin(), occasions.end());
  if (declarations.empty())
    return;

  const Construct &first = declarations.front();
  const auto allShare = [&](auto member) {
    return std::ranges::all_of(declarations, [&](const Construct &other) {
      return other.*member == first.*member;
    });
  };
  if (piece.declares.empty() && first.kind == ConstructKind::Specialisation &&
      classes.isClass(first.name) && allShare(&Construct::kind) &&
      allShare(&Construct::name))
    piece.demands.push_back({first.name});
  if (allShare(&Construct::inNamespace))
    piece.inNamespace = first.inNamespace;
}

void narrowOverloads(std::span<Piece *const> pieces, const Graph &graph,
                     const Classes &classes) {
  std::map<std::string, std::vector<const Item *>> byName;
  std::map<std::string, Names> readWith;
  for (const Piece *piece : pieces)
    if (const Item *item = piece->wrapper) {
      byName[item->name()].push_back(item);
      if (!readWith.contains(item->header))
        readWith[item->header] = graph.reachedFrom(item->header, "");
    }
  for (Piece *piece : pieces) {
    const Item *item = piece->wrapper;
    if (item == nullptr || piece->demands.empty())
      continue;
    std::vector<const Item *> overloads = byName[item->name()];
    std::erase_if(overloads, [&](const Item *other) {
      return other->inNamespace != item->inNamespace ||
             !readWith[item->header].contains(other->header);
    });
    if (Names needed = classesToBeChosen(*item, overloads, classes);
        !needed.empty()) {
      needed.insert({format::anyConversion, format::bracedArgument});
      piece->demands.emplace_back(needed.begin(), needed.end());
    }
  }
}

} // namespace

void deriveDemands(std::span<Piece *const> pieces, const Graph &graph) {
  Classes classes;
  std::vector<std::vector<Construct>> constructs;
  for (Piece *piece : pieces) {
    // Most of the text is functions' declarations, which need no reading.
    const bool mayHaveMore = std::ranges::any_of(
        std::array{"struct", "class", "union", "enum", "typedef", "using",
                   "#define"},
        [&](const char *word) {
          return piece->text.find(word) != std::string::npos;
        });
    for (const Construct &declaration : constructs.emplace_back(constructsIn(
             piece->isFreeText || mayHaveMore ? piece->text
                                              : std::string_view()))) {
      classes.add(declaration);
      if (declaration.kind == ConstructKind::Class)
        piece->uses.push_back(declaration.name);
    }
  }
  for (size_t i = 0; i < pieces.size(); ++i)
    if (pieces[i]->isFreeText)
      derive(*pieces[i], constructs[i], classes);

  narrowOverloads(pieces, graph, classes);
  nameRedeclarations(pieces, constructs);
}

} // namespace devhdr
