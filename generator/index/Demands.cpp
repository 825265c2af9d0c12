#include "index/Demands.h"

#include "index/Format.h"
#include "index/Outline.h"

#include <algorithm>
#include <array>

namespace devhdr {
namespace {

using Kind = Declaration::Kind;
using Names = std::set<std::string>;

/// The types that a scope declares.
class Types {
public:
  void add(const Piece &piece, const Declaration &declaration) {
    if (declaration.kind == Kind::Class)
      madeFrom[declaration.name].insert(declaration.mentions.begin(),
                                        declaration.mentions.end());
    if (declaration.kind == Kind::Alias)
      for (const std::string &name : piece.declares)
        if (std::ranges::count(declaration.mentions, name) != 0)
          aliases[name].insert(declaration.mentions.begin(),
                               declaration.mentions.end());
  }

  [[nodiscard]] bool isClass(const std::string &name) const {
    return madeFrom.contains(name);
  }

  /// The classes that `names` are, or are aliases of.
  [[nodiscard]] Names classesAmong(std::vector<std::string> names) const {
    Names seen;
    while (!names.empty()) {
      const std::string name = std::move(names.back());
      names.pop_back();
      if (const auto alias = aliases.find(name);
          seen.insert(name).second && alias != aliases.end())
        names.insert(names.end(), alias->second.begin(), alias->second.end());
    }
    std::erase_if(seen,
                  [&](const std::string &name) { return !isClass(name); });
    return seen;
  }

  /// With the classes that their constructors convert.
  [[nodiscard]] Names withSources(const Names &classes) const {
    std::vector<std::string> names(classes.begin(), classes.end());
    for (const std::string &name : classes)
      names.insert(names.end(), madeFrom.at(name).begin(),
                   madeFrom.at(name).end());
    return classesAmong(std::move(names));
  }

private:
  std::map<std::string, Names> madeFrom;
  std::map<std::string, Names> aliases;
};

/// Names of which one is needed wherever `declaration` matters. Nothing means
/// that it may matter anywhere.
std::optional<Names> occasionsOf(const Declaration &declaration,
                                 const Piece &piece, const Types &types) {
  const bool isNamed = !piece.declares.empty();
  Names classes = types.classesAmong(declaration.mentions);
  switch (declaration.kind) {
  case Kind::Operator:
    if (classes.empty())
      return std::nullopt;
    classes = types.withSources(classes);
    classes.insert(format::anyOperator);
    return classes;
  case Kind::Specialisation:
    if (std::ranges::count(piece.declares, declaration.name) != 0)
      return Names{};
    if (!classes.empty())
      return classes;
    [[fallthrough]];
  case Kind::Follower:
    return Names{declaration.name};
  case Kind::Class:
  case Kind::Macro:
    return isNamed ? std::optional(Names{declaration.name}) : std::nullopt;
  case Kind::Alias:
  case Kind::Other:
    break;
  }
  return isNamed ? std::optional(Names{}) : std::nullopt;
}

void derive(Piece &piece, const std::vector<Declaration> &declarations,
            const Types &types) {
  Names occasions(piece.declares.begin(), piece.declares.end());
  for (const Declaration &declaration : declarations) {
    const std::optional<Names> more = occasionsOf(declaration, piece, types);
    if (!more)
      return;
    occasions.insert(more->begin(), more->end());
  }
  if (occasions.empty())
    return;
  piece.demands.emplace_back(occasions.begin(), occasions.end());
  if (declarations.empty())
    return;

  const Declaration &first = declarations.front();
  const auto allShare = [&](auto member) {
    return std::ranges::all_of(declarations, [&](const Declaration &other) {
      return other.*member == first.*member;
    });
  };
  if (piece.declares.empty() && first.kind == Kind::Specialisation &&
      types.isClass(first.name) && allShare(&Declaration::kind) &&
      allShare(&Declaration::name))
    piece.demands.push_back({first.name});
  if (!first.inNamespace.empty() && allShare(&Declaration::inNamespace))
    piece.demands.push_back({first.inNamespace});
}

} // namespace

void deriveDemands(std::span<Piece *const> pieces) {
  Types types;
  std::vector<std::vector<Declaration>> outlines;
  for (Piece *piece : pieces) {
    // Most of the text is functions' declarations, which say nothing of types.
    const bool mayHaveTypes = std::ranges::any_of(
        std::array{"struct", "class", "union", "enum", "typedef", "using"},
        [&](const char *word) {
          return piece->text.find(word) != std::string::npos;
        });
    for (const Declaration &declaration : outlines.emplace_back(
             outline(piece->isFreeText || mayHaveTypes ? piece->text
                                                       : std::string_view()))) {
      types.add(*piece, declaration);
      if (declaration.kind == Kind::Class)
        piece->uses.push_back(declaration.name);
    }
  }
  for (size_t i = 0; i < pieces.size(); ++i)
    if (pieces[i]->isFreeText)
      derive(*pieces[i], outlines[i], types);
}

} // namespace devhdr
