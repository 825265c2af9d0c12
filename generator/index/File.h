// An index as it is stored: a line with the version, a checksum, then the
// index.
#pragma once

#include "index/Index.h"

namespace devhdr {

std::string writeIndexFile(std::string_view index);

/// A C++ file that makes `indexFile` the built-in one.
std::string writeIndexSource(std::string_view indexFile);

/// Whether some version of devhdr wrote `bytes`, in either form.
bool isIndexFile(std::string_view bytes);

/// Throws Error, at `path`, unless `bytes` are as this version wrote them.
Index readIndexFile(std::string_view bytes, const std::string &path);

/// Skips the checks, which take time in proportion to the size.
Index readTrustedIndexFile(std::string_view bytes);

} // namespace devhdr
