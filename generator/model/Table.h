#pragma once

#include "model/Model.h"

namespace devhdr {

/// Repeats in the extra header the built-ins that Clang's table lacks. A
/// declaration hides the table's overloads of its name, so each such name comes
/// with all its overloads.
void fillTableGaps(Model &model);

} // namespace devhdr
