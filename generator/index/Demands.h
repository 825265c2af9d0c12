// When a slice must keep what a source can use without naming it.
#pragma once

#include "index/Pieces.h"

namespace devhdr {

/// Completes the demands of `pieces`, which are all those of one scope.
///
/// A class exists in a program only if its piece is kept, however it is
/// reached: by an alias, a template, or a function's result. So an operator
/// demands a class that it takes or that converts to one, as does an overload
/// that loses to another for any number; a specialisation demands its template
/// and a class among its arguments. Text that is not understood and declares no
/// name demands nothing.
void deriveDemands(std::span<Piece *const> pieces, const Graph &graph);

} // namespace devhdr
