// What a source needs in order to declare a name of ours again, and no more.
#pragma once

#include "index/Constructs.h"
#include "index/Pieces.h"

#include <span>

namespace devhdr {

/// Gives names to those needs that are smaller than a use's: `struct X;` needs
/// nothing if X is a plain struct, and `using ::f;` needs one overload of f.
/// `constructs` are those of each of `pieces`, which are all of one scope.
void nameRedeclarations(std::span<Piece *const> pieces,
                        const std::vector<std::vector<Construct>> &constructs);

} // namespace devhdr
