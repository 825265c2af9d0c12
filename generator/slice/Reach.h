// Follows a program's includes and macros to all the names that it can use.
#pragma once

#include "slice/Slice.h"

namespace devhdr {

/// The numbers of the index's names that `program` may use. Throws Unsliceable
/// if that cannot be known, and Error.
std::vector<uint32_t> reachableNames(const Index &index, const Program &program,
                                     const Files &files);

} // namespace devhdr
