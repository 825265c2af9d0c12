#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace devhdr {

/// `text` under a first line that holds a checksum of it and of `name`, its
/// path in the output folder. A copy under another name is thus the user's,
/// and a folder further down is another run's.
std::string seal(llvm::StringRef name, llvm::StringRef text);

/// Whether `text` is what `seal` returned for `name`, unchanged.
bool isSealed(llvm::StringRef name, llvm::StringRef text);

/// Whether `text` starts as a sealed file does.
bool hasSeal(llvm::StringRef text);

} // namespace devhdr
