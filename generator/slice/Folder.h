// The files that a slice is made of.
#pragma once

#include "slice/Reach.h"

namespace devhdr {

std::vector<OutputFile> slicedFolder(const Index &index, const Reach &reach,
                                     const Program &program);

/// The whole text of each file that a program in `language` can read.
std::vector<OutputFile> wholeFolder(const Index &index,
                                    SourceLanguage language);

} // namespace devhdr
