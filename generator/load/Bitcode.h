#pragma once

#include "model/Verify.h"

namespace devhdr {

/// The functions that a bitcode file defines for others to call.
std::vector<DefinedFunction> readBitcode(const std::string &path);

} // namespace devhdr
