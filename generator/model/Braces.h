#pragma once

#include "support/Error.h"

#include <string>
#include <vector>

namespace devhdr {

/// "a_{b,c}" gives "a_b" and "a_c". Braces nest.
std::vector<std::string> expandBraces(const std::string &pattern,
                                      const Place &place);

} // namespace devhdr
