#pragma once

#include "model/Model.h"

namespace devhdr {

/// Resolves the device's conditions and drops what it does not have.
void specialise(Model &model, const Device &device);

/// Leaves out the items and lowerings that `facts` rule out, so that a compile
/// need not skip them. The wrappers' header refuses a compile that differs.
void assume(Model &model, const Facts &facts);

} // namespace devhdr
