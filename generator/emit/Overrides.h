#pragma once

#include "emit/Writer.h"
#include "model/Model.h"

namespace devhdr {

/// What `-D__undef_` does, for each feature that the headers may have.
void writeOverrides(const Model &model, Writer &writer);

/// Includes the corrections, if they are there, where Clang's table would keep
/// what an override removes, or lose a core built-in with its extension's
/// macro.
void writeTableFallback(const Model &model, Writer &writer);

} // namespace devhdr
