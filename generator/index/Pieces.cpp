#include "index/Pieces.h"

#include "emit/Header.h"
#include "support/Names.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>
#include <utility>

namespace devhdr {
namespace {

void append(std::vector<std::string> &to,
            const std::vector<std::string> &more) {
  to.insert(to.end(), more.begin(), more.end());
}

/// To shield a name from the user's macros is not to use it.
std::vector<std::string> usedBy(const std::string &text) {
  std::vector<std::string> uses;
  bool isShielded = false;
  for (const std::string &word : identifiersIn(text))
    if (!std::exchange(isShielded, word == "undef" || word == "defined"))
      uses.push_back(word);
  return uses;
}

/// Each `name(parameters)` in `text`.
std::vector<std::string_view> declaratorsIn(std::string_view text) {
  std::vector<std::string_view> found;
  for (size_t open = 0;
       (open = text.find('(', open + 1)) != std::string_view::npos;) {
    size_t start = open;
    while (start != 0 && isNameCharacter(text[start - 1]))
      --start;
    if (start != open)
      found.push_back(text.substr(start, text.find(')', open) + 1 - start));
  }
  return found;
}

class Cutter {
public:
  Cutter(const Model &model, const Graph &graph, const Header &header,
         const std::string &wholeText)
      : model(model), graph(graph), header(header), wholeText(wholeText),
        isWhole(!isInPieces(model, graph, header)) {
    for (const std::string_view declarator : declaratorsIn(wholeText))
      wholeDeclarators.insert(declarator);
  }

  std::vector<Piece> cut() {
    std::vector<Piece> pieces{
        {.text = isWhole ? wholeText : emitHead(model, header),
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
        pieces.push_back(ofDefinition(item));
    }

    if (isWhole) {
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
      pieces.back().text = withShields(pieces.back().text, name);
    }
  }

  /// The whole header lists most names after a type, where a macro with
  /// parameters leaves them alone. Parentheses do the same for those.
  [[nodiscard]] std::string withShields(std::string_view text,
                                        const std::string &name) const {
    std::string shielded;
    size_t copied = 0;
    for (const std::string_view declarator : declaratorsIn(text))
      if (declarator.substr(0, declarator.find('(')) == name &&
          !wholeDeclarators.contains(declarator)) {
        const size_t start = declarator.data() - text.data();
        shielded.append(text.substr(copied, start - copied)) +=
            "(" + name + ")";
        copied = start + name.size();
      }
    return shielded.append(text.substr(copied));
  }

  [[nodiscard]] Piece ofDefinition(const Item &item) const {
    Piece piece = ofItems({item});
    if (item.as<Wrapper>() != nullptr && !piece.isFreeText)
      piece.wrapper = &item;
    return piece;
  }

  [[nodiscard]] Piece ofItems(std::vector<Item> items) const {
    const Item &first = items.front();
    Piece piece{"", first.declares};
    if (first.as<Wrapper>() != nullptr && isOperator(first.name()))
      piece.declares.clear();
    if (!first.essential && (!isWhole || first.isMacro())) {
      piece.isFreeText = piece.declares.empty() ||
                         (first.as<Snippet>() != nullptr && !first.isMacro());
      if (!piece.isFreeText)
        piece.demands = {piece.declares};
      if (const auto path = identifiersIn(first.inNamespace);
          !piece.isFreeText && !path.empty() && !first.isMacro())
        piece.inNamespace = path.front();
    }

    std::vector<const Item *> list;
    for (Item &item : items) {
      item.topic.clear();
      append(piece.uses, item.uses);
      list.push_back(&item);
    }
    // The include guard, as a name, stands for "this header holds something".
    if (!first.isDerived)
      piece.uses.push_back(header.includeGuard);
    if (!isWhole)
      piece.text = emitItems(model, header, list);
    return piece;
  }

  /// A slice does not read a header that has nothing left in it.
  [[nodiscard]] Piece ofInclusion(const Item &item) const {
    const Item *const list = &item;
    Piece piece{isWhole ? "" : emitItems(model, header, {&list, 1})};
    std::vector<std::string> &guards = piece.demands.emplace_back();
    for (const std::string &file :
         graph.reachedFrom(item.as<Inclusion>()->file, header.file))
      guards.push_back(model.header(file).includeGuard);
    return piece;
  }

  const Model &model;
  const Graph &graph;
  const Header &header;
  const std::string &wholeText;
  const bool isWhole;
  std::unordered_set<std::string_view> wholeDeclarators;
};

} // namespace

bool isInPieces(const Model &model, const Graph &graph, const Header &header) {
  const auto sharesScope = [&](const Header &other) {
    return graph.scopeOf(other.file) == graph.scopeOf(header.file);
  };
  return !header.staysWhole ||
         std::ranges::count_if(model.headers, sharesScope) == 1;
}

std::vector<Piece> cutIntoPieces(const Model &model, const Graph &graph,
                                 const Header &header,
                                 const std::string &wholeText) {
  return Cutter(model, graph, header, wholeText).cut();
}

} // namespace devhdr
