#pragma once

#include "emit/Writer.h"
#include "model/Model.h"

namespace devhdr {

/// Settles the feature macros: defines those that the header claims, or checks
/// the compiler's against the device, then applies `-D__undef_`.
void writeFeatures(const Model &model, Writer &writer);

/// Includes the extra header where an override has hidden core built-ins from
/// Clang's table, if that header is there.
void writeCoreFallback(const Model &model, Writer &writer);

} // namespace devhdr
