#pragma once

#include "emit/Writer.h"
#include "model/Model.h"

namespace devhdr {

/// Settles the feature macros: defines those that the header claims, or checks
/// the compiler's against the device; applies `-D__undef_`; and removes those
/// that are left with nothing to stand for.
void writeFeatureMacros(const Model &model, Writer &writer);

} // namespace devhdr
