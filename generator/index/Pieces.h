#pragma once

#include "model/Graph.h"

namespace devhdr {

/// Lines of a header that a slice keeps or drops together.
struct Piece {
  std::string text;
  /// The names that the defs say it declares. It is kept if one is needed.
  std::vector<std::string> declares{};
  std::vector<std::string> uses{};
  /// Whether its text may declare what has no name, or more than it says.
  bool isFreeText = false;
  /// Its item, if that is a named wrapper.
  const Item *wrapper = nullptr;
  /// It is kept if a name of each list is needed. With no list it always is.
  std::vector<std::vector<std::string>> demands{};
  /// It demands this too, if it is set: a text must name a namespace to see
  /// into it.
  std::string inNamespace{};
  /// The index has these names too, though they keep nothing.
  std::vector<std::string> otherNames{};
};

struct PlacedPiece : Piece {
  std::uint32_t file;
  std::uint32_t scope;
};

/// Whether `header` is in pieces in an index. One that stays whole is, if
/// nothing else can depend on it.
bool isInPieces(const Model &model, const Graph &graph, const Header &header);

/// All of `header`, which was emitted as `wholeText`, in order. Pieces
/// of free text have no demands yet.
std::vector<Piece> cutIntoPieces(const Model &model, const Graph &graph,
                                 const Header &header,
                                 const std::string &wholeText);

} // namespace devhdr
