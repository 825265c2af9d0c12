#pragma once

#include "emit/Writer.h"
#include "model/Model.h"

namespace devhdr {

/// Writes the definition of each wrapper for `target`.
void writeWrappers(const std::vector<const Wrapper *> &wrappers,
                   const Target &target, Writer &writer);

} // namespace devhdr
