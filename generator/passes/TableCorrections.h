// A declaration hides all the overloads that Clang's table has of its name. So
// a name that the table lacks or gets wrong is declared whole, and one with no
// overload left is declared unavailable.
#pragma once

#include "model/Model.h"

namespace devhdr {

/// Declares in the extra header the names that the table lacks or gets wrong.
void fillTableGaps(Model &model);

/// Makes a device's base header correct what the table gets wrong, so that a
/// kernel cannot call what the device lacks.
void correctTableInBase(Model &model);

} // namespace devhdr
