#include "index/Index.h"

#include "index/Format.h"

#include <algorithm>

namespace devhdr {

/// Follows the graph from some names to all the pieces that they need.
class Index::Search {
public:
  explicit Search(const Index &index)
      : declarers(index.sections[format::Declarers]),
        companions(index.sections[format::Companions]),
        pieces(index.sections[format::Pieces]), neededIn(index.names().size()),
        met(pieces.size()) {}

  /// `scopes` has a bit for each scope in which the name is needed.
  void need(uint32_t name, uint64_t scopes) {
    if (name >= neededIn.size())
      throwDamagedIndex();
    scopes &= ~neededIn[name];
    if (scopes == 0)
      return;
    neededIn[name] |= scopes;
    meet(Numbers(declarers[name]), format::OneOfItsNames, scopes);
    meet(Numbers(companions[name]), format::OneCompanion, scopes);
  }

  /// Meets one of the conditions of those of `list` that are in `scopes`.
  void meet(Numbers list, uint8_t conditions, uint64_t scopes) {
    for (size_t i = 0; i < list.size(); ++i) {
      const Numbers piece(pieces[list[i]]);
      uint8_t &state = met[list[i]];
      if (state == isKept || (scopes & scopeOf(piece)) == 0)
        continue;
      state |= conditions;
      if ((piece[format::Conditions] & ~state) == 0) {
        state = isKept;
        kept.push_back(list[i]);
      }
    }
  }

  /// The pieces, in order.
  std::vector<uint32_t> finish() {
    // The list grows meanwhile.
    for (size_t next = 0; next != kept.size();) {
      const Numbers piece(pieces[kept[next++]]);
      for (size_t i = format::FirstUse; i < piece.size(); ++i)
        need(piece[i], scopeOf(piece));
    }
    std::ranges::sort(kept);
    return std::move(kept);
  }

private:
  static constexpr uint8_t isKept = 0xff;

  static uint64_t scopeOf(const Numbers &piece) {
    return uint64_t{1} << (piece[format::Scope] % format::scopeCount);
  }

  Rows declarers;
  Rows companions;
  Rows pieces;
  std::vector<uint64_t> neededIn;
  /// For each piece, the conditions that have been met.
  std::vector<uint8_t> met;
  std::vector<uint32_t> kept;
};

Index::Index(std::string_view bytes)
    : sections(bytes), sortedNames(sections[format::Names]) {}

Dictionary Index::macros() const {
  return Dictionary(sections[format::Macros]);
}

Dictionary Index::includes() const {
  return Dictionary(sections[format::Includes]);
}

Dictionary Index::homes() const { return Dictionary(sections[format::Homes]); }

std::optional<uint32_t> Index::optionalScope(size_t file) const {
  const Rows files(sections[format::Files]);
  const Rows fields(files[file]);
  const Numbers scope(fields[format::OptionalScope]);
  return scope.size() == 0 ? std::nullopt : std::optional(scope[0]);
}

std::string_view Index::catalog() const { return sections[format::Catalog]; }

std::vector<OutputFile> Index::whole() const {
  const Rows files(sections[format::Files]);
  std::vector<OutputFile> all;
  all.reserve(files.size());
  for (size_t i = 0; i < files.size(); ++i) {
    const Rows file(files[i]);
    all.push_back({std::string(file[format::Path]),
                   std::string(file[format::WholeText])});
  }
  return all;
}

std::vector<OutputFile> Index::cut(std::span<const uint32_t> wanted) const {
  constexpr uint64_t everywhere = ~uint64_t{0};
  Search search(*this);
  search.meet(Numbers(sections[format::Essentials]),
              format::OneOfItsNames | format::OneCompanion, everywhere);
  for (const uint32_t name : wanted)
    search.need(name, everywhere);

  const Rows files(sections[format::Files]);
  std::vector<OutputFile> sliced(files.size());
  for (size_t i = 0; i < files.size(); ++i)
    sliced[i].path = Rows(files[i])[format::Path];
  const Rows pieces(sections[format::Pieces]);
  const Rows texts(sections[format::PieceTexts]);
  for (const uint32_t piece : search.finish()) {
    const uint32_t file = Numbers(pieces[piece])[format::File];
    if (file >= sliced.size())
      throwDamagedIndex();
    sliced[file].text += texts[piece];
  }
  return sliced;
}

} // namespace devhdr
