#pragma once

#include "model/Graph.h"

namespace devhdr {

/// Lines of a header that a slice keeps or drops together.
struct Piece {
  std::string text;
  /// It is kept if one of each list is needed; an empty list asks nothing.
  std::vector<std::string> declares{};
  std::vector<std::string> keptWith{};
  std::vector<std::string> uses{};
};

/// All of `header`, which was emitted as `wholeText`, in order.
std::vector<Piece> cutIntoPieces(const Model &model, const Graph &graph,
                                 const Header &header,
                                 const std::string &wholeText);

} // namespace devhdr
