#pragma once

#include "model/Config.h"

#include <span>

namespace devhdr {

/// Clang's arguments for `options`, which are spelt as NVRTC takes them.
/// Throws Error for one that `table` lacks or refuses.
ClangArguments translateOptions(std::span<const OptionMeaning> table,
                                std::span<const std::string> options);

} // namespace devhdr
