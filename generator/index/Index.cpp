#include "index/Index.h"

#include "index/CodeWords.h"

#include <algorithm>

namespace devhdr {

/// Follows the graph from some names to all the pieces that they need.
class Index::Search {
public:
  Search(const Index &index, const std::vector<bool> &isUnread)
      : isUnread(isUnread), demands(index.sections[format::Demands]),
        pieces(index.pieces), neededIn(index.names().size()),
        met(pieces.size()) {}

  /// `scopes` has a bit for each scope in which the name is needed.
  void need(uint32_t name, uint64_t scopes, bool ignoresNamespaces = false) {
    if (name >= neededIn.size())
      throwDamagedIndex();
    scopes &= ~neededIn[name];
    if (scopes == 0)
      return;
    neededIn[name] |= scopes;
    const Numbers list(demands[name]);
    for (size_t i = 0; i < list.size(); ++i) {
      const uint32_t number = list[i] / format::mostDemands;
      const Numbers piece(pieces[number]);
      if ((scopes & scopeOf(piece)) == 0 || !isRead(piece))
        continue;
      const uint8_t before = met[number];
      met[number] |= 1U << (list[i] % format::mostDemands);
      if (ignoresNamespaces)
        met[number] |=
            piece[format::AllDemands] & 1U << format::namespaceDemand;
      if (met[number] != before && met[number] == piece[format::AllDemands])
        keep(number);
    }
  }

  void keep(uint32_t piece) { kept.push_back(piece); }

  /// The pieces, in order.
  std::vector<uint32_t> finish() {
    // The list grows meanwhile.
    for (size_t next = 0; next != kept.size();) {
      const Numbers piece(pieces[kept[next++]]);
      for (size_t i = format::FirstUse; i < piece.size() && isRead(piece); ++i)
        need(piece[i], scopeOf(piece));
    }
    std::ranges::sort(kept);
    return std::move(kept);
  }

private:
  static uint64_t scopeOf(const Numbers &piece) {
    return uint64_t{1} << (piece[format::Scope] % format::scopeCount);
  }

  [[nodiscard]] bool isRead(const Numbers &piece) const {
    const uint32_t file = piece[format::File];
    return file >= isUnread.size() || !isUnread[file];
  }

  const std::vector<bool> &isUnread;
  Rows demands;
  Rows pieces;
  std::vector<uint64_t> neededIn;
  /// For each piece, a bit for each demand that has been met.
  std::vector<uint8_t> met;
  std::vector<uint32_t> kept;
};

Index::Index(std::string_view bytes)
    : sections(bytes), files(sections[format::Files]),
      pieces(sections[format::Pieces]), texts(sections[format::PieceTexts]),
      sortedNames(sections[format::Names]) {}

std::optional<size_t> Index::ownInclude(std::string_view name) const {
  if (const auto number = dictionary(format::OwnIncludes).lookUp(name))
    return Numbers(*number)[0];
  return std::nullopt;
}

Index::File Index::file(size_t number) const {
  const Rows fields(files[number]);
  const Numbers scope(fields[format::OptionalScope]);
  return {fields[format::Path], fields[format::WholeText],
          scope.size() == 0 ? std::nullopt : std::optional(scope[0]),
          Numbers(fields[format::Traits])[0], Numbers(fields[format::Reached])};
}

void Index::appendText(const Numbers &piece, std::string &to) const {
  std::string_view rest = texts[piece[format::Text]];
  if (piece[format::Name] != format::noName)
    for (size_t mark = 0;
         (mark = rest.find(format::nameMark)) != std::string_view::npos;
         rest.remove_prefix(mark + 1))
      to.append(rest.substr(0, mark)) += sortedNames[piece[format::Name]];
  to += rest;
}

std::vector<std::string> Index::piecesSpelling(std::string_view word,
                                               uint32_t ignored) const {
  std::vector<std::string> found;
  if (!SortedRows(sections[format::SpelledWords]).find(word))
    return found;
  const auto spells = [&](std::string_view text) {
    bool isFound = false;
    forEachCodeWord(text,
                    [&](std::string_view each) { isFound |= each == word; });
    return isFound;
  };
  std::vector<bool> counts(files.size());
  for (size_t i = 0; i < counts.size(); ++i)
    counts[i] = file(i).is(format::IsCut) && (file(i).traits & ignored) == 0;
  std::string text;
  for (size_t i = 0; i < pieces.size(); ++i) {
    const Numbers piece(pieces[i]);
    if (piece[format::File] >= counts.size() || !counts[piece[format::File]])
      continue;
    text.clear();
    appendText(piece, text);
    if (text.find(word) != std::string::npos && spells(text))
      found.push_back(text);
  }
  return found;
}

std::vector<OutputFile> Index::whole() const {
  std::vector<OutputFile> all;
  all.reserve(files.size());
  for (size_t i = 0; i < files.size(); ++i)
    all.push_back({std::string(file(i).path), std::string(file(i).wholeText)});
  return all;
}

std::vector<OutputFile> Index::cut(std::span<const uint32_t> wanted,
                                   const CutOptions &options) const {
  constexpr uint64_t everywhere = ~uint64_t{0};
  Search search(*this, options.isUnread);
  const Numbers essentials(sections[format::Essentials]);
  for (size_t i = 0; i < essentials.size(); ++i)
    search.keep(essentials[i]);
  for (const uint32_t name : wanted)
    search.need(name, everywhere, options.ignoresNamespaces);

  std::vector<OutputFile> sliced(files.size());
  for (size_t i = 0; i < files.size(); ++i)
    sliced[i].path = file(i).path;
  for (const uint32_t number : search.finish()) {
    const Numbers piece(pieces[number]);
    if (piece[format::File] >= sliced.size())
      throwDamagedIndex();
    appendText(piece, sliced[piece[format::File]].text);
  }
  for (size_t i = 0; i < files.size(); ++i)
    if (file(i).is(format::CanBeCut) && !options.cutsAll)
      sliced[i].text = file(i).wholeText;
  return sliced;
}

} // namespace devhdr
