#pragma once

#include "index/Index.h"

namespace devhdr {

/// The slice for the given names, without the headers that have no bearing on
/// them. Throws, with a suggestion, for an unknown name.
std::vector<OutputFile> keepOnly(const Index &index,
                                 const std::vector<std::string> &names);

} // namespace devhdr
