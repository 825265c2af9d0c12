#pragma once

#include "index/Classes.h"
#include "model/Item.h"

#include <span>

namespace devhdr {

/// The classes of which a call needs one for `wrapper` to make a difference
/// among `overloads`. There are none if it may make one without.
///
/// A null pointer, or a number that a constructor converts, needs no class. But
/// where another overload has a number or a plain pointer in each such place,
/// and is otherwise the same, that one wins, or ties with a third.
Classes::Names classesToBeChosen(const Item &wrapper,
                                 std::span<const Item *const> overloads,
                                 const Classes &classes);

} // namespace devhdr
