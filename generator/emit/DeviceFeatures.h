#pragma once

#include "emit/Writer.h"
#include "model/Model.h"

namespace devhdr {

/// Gives the macros that Clang's flags cannot, and checks the others, with the
/// overrides in between.
void writeDeviceFeatures(const Model &model, const Device &device,
                         Writer &writer);

} // namespace devhdr
