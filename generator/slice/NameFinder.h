// From the words of a program to the names of ours that it can use.
#pragma once

#include "index/Index.h"
#include "scan/Findings.h"
#include "slice/Program.h"

namespace devhdr {

/// The numbers of the index's names. `findings` are the whole program's, and
/// their first `givenDefinitions` definitions its command line's. They are left
/// unfit for use. Throws Unsliceable.
std::vector<uint32_t> namesUsed(const Index &index, const Program &program,
                                Findings &findings, size_t givenDefinitions);

} // namespace devhdr
