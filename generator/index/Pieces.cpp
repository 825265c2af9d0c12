#include "index/Pieces.h"

#include "emit/Header.h"
#include "model/Names.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace devhdr {
namespace {

void append(std::vector<std::string> &to,
            const std::vector<std::string> &more) {
  to.insert(to.end(), more.begin(), more.end());
}

/// To shield a name from the user's macros with `#undef` is not to use it.
std::vector<std::string> usedBy(const std::string &text) {
  std::vector<std::string> uses;
  bool isShielded = false;
  for (const std::string &word : identifiersIn(text))
    if (!std::exchange(isShielded, word == "undef"))
      uses.push_back(word);
  return uses;
}

class Cutter {
public:
  Cutter(const Model &model, const Graph &graph, const Header &header)
      : model(model), graph(graph), header(header) {}

  std::vector<Piece> cut(const std::string &wholeText) {
    std::vector<Piece> pieces{
        {.text = header.staysWhole ? wholeText : emitHead(model, header),
         .uses = usedBy(header.prologue + "\n" + header.epilogue)}};
    std::vector<Piece> atEnd;
    for (const Item &item : model.items) {
      if (item.header != header.file)
        continue;
      if (item.position() == Item::Position::End)
        atEnd.push_back(ofInclusion(item));
      else if (isDeclaration(item))
        addDeclarations(item, pieces);
      else if (item.position() == Item::Position::Body)
        pieces.push_back(ofItems({item}));
    }

    if (header.staysWhole) {
      pieces.front().uses.push_back(header.includeGuard);
      return pieces;
    }
    pieces.push_back({emitEpilogue(model, header)});
    std::ranges::move(atEnd, std::back_inserter(pieces));
    pieces.push_back({emitClosing(header)});
    return pieces;
  }

private:
  static bool isDeclaration(const Item &item) {
    return item.as<Function>() != nullptr && item.as<Wrapper>() == nullptr;
  }

  /// A name's overloads are one piece, which stands where the last does.
  void addDeclarations(const Item &item, std::vector<Piece> &pieces) const {
    for (const std::string &name : item.declares) {
      const auto declarers = graph.declarers(item, name);
      const auto isOverload = [&](const Item *other) {
        return other->header == item.header && isDeclaration(*other);
      };
      const auto lastFirst = std::views::reverse(declarers);
      if (*std::ranges::find_if(lastFirst, isOverload) != &item)
        continue;
      std::vector<Item> alone;
      for (const Item *other : declarers)
        if (isOverload(other))
          alone.emplace_back(*other).declares = {name};
      pieces.push_back(ofItems(std::move(alone)));
    }
  }

  [[nodiscard]] Piece ofItems(std::vector<Item> items) const {
    const Item &first = items.front();
    Piece piece{"", first.declares, first.keptWith};
    if (first.as<Wrapper>() != nullptr && isOperator(first.name())) {
      piece.declares.clear();
      if (piece.keptWith.empty())
        piece.keptWith = classesTakenBy(first);
    }
    if (first.essential || (header.staysWhole && !first.isMacro()))
      piece = {};

    std::vector<const Item *> list;
    for (Item &item : items) {
      item.topic.clear();
      append(piece.uses, item.uses);
      list.push_back(&item);
    }
    // The include guard, as a name, stands for "this header holds something".
    if (!first.isDerived)
      piece.uses.push_back(header.includeGuard);
    if (!header.staysWhole)
      piece.text = emitItems(model, header, list);
    return piece;
  }

  /// An operator can be chosen only if one of these is in the program.
  [[nodiscard]] std::vector<std::string>
  classesTakenBy(const Item &item) const {
    std::vector<std::string> classes;
    if (item.name().starts_with("operator "))
      return classes;
    for (const Type &type : item.as<Function>()->signature.parameters)
      for (std::string &name : identifiersIn(type.value().spell(Dialect::C)))
        if (!graph.declarers(item, name).empty())
          classes.push_back(std::move(name));
    return classes;
  }

  /// A slice does not read a header that has nothing left in it.
  [[nodiscard]] Piece ofInclusion(const Item &item) const {
    const Item *const list = &item;
    Piece piece{header.staysWhole ? "" : emitItems(model, header, {&list, 1})};
    for (const std::string &file :
         graph.reachedFrom(item.as<Inclusion>()->file, header.file))
      piece.keptWith.push_back(model.header(file).includeGuard);
    return piece;
  }

  const Model &model;
  const Graph &graph;
  const Header &header;
};

} // namespace

std::vector<Piece> cutIntoPieces(const Model &model, const Graph &graph,
                                 const Header &header,
                                 const std::string &wholeText) {
  return Cutter(model, graph, header).cut(wholeText);
}

} // namespace devhdr
