#pragma once

#include "index/File.h"

namespace devhdr {

/// The index of the universal headers. The build writes it, and embeds it.
std::string_view builtInIndexFile();

inline Index builtInIndex() { return readTrustedIndexFile(builtInIndexFile()); }

} // namespace devhdr
