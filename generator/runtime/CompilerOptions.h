#pragma once

#include "slice/Slice.h"

#include <span>

namespace devhdr {

/// Adds to `program` what Clang's `options` say about its macros and files.
void readCompilerOptions(std::span<const std::string_view> options,
                         Program &program);

} // namespace devhdr
