#pragma once

#include "verify/Symbols.h"

#include <llvm/ADT/StringRef.h>

namespace devhdr {

/// Reads a module as Clang prints it. LLVM's parser would refuse that of a
/// newer Clang, but the few lines that matter here stay the same.
Symbols readIrText(llvm::StringRef text, std::string file);

} // namespace devhdr
