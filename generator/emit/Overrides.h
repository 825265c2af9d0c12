#pragma once

#include "emit/Writer.h"
#include "model/Model.h"

namespace devhdr {

/// Settles the feature macros: defines those that the header claims, or checks
/// the compiler's against the device, then applies `-D__undef_`.
void writeFeatures(const Model &model, Writer &writer);

/// Includes the extra header, if it is there, where Clang's table would keep
/// what an override removes, or lose a core built-in with its extension's
/// macro.
void writeTableFallback(const Model &model, Writer &writer);

} // namespace devhdr
