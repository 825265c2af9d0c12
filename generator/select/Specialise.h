#pragma once

#include "model/Model.h"

namespace devhdr {

/// Resolves the device's conditions and drops what it does not have.
void specialise(Model &model, const Device &device);

/// Throws if the defs have one of `names`, but not for `device`.
void requireOnDevice(const Model &model, const Device &device,
                     const std::vector<std::string> &names);

/// Leaves out the items and lowerings that `facts` rule out, so that a compile
/// need not skip them. The wrappers' header refuses a compile that differs.
void assume(Model &model, const Facts &facts);

} // namespace devhdr
