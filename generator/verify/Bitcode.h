#pragma once

#include "verify/Declarations.h"
#include "verify/Symbols.h"

namespace devhdr {

/// The functions that a bitcode file defines for others to call.
std::vector<DefinedFunction> readBitcode(const std::string &path);

/// What any LLVM can read of a bitcode file.
struct BitcodeOrigin {
  std::string triple;
  /// A newer LLVM than ours wrote it, so ours may not read the rest.
  bool isNewer = false;
};
BitcodeOrigin readOrigin(const std::string &path);

Symbols readSymbols(const std::string &path);

} // namespace devhdr
