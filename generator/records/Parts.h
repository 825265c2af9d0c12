#pragma once

#include "support/Error.h"

#include <string>
#include <vector>

namespace devhdr {

/// Source text that a slice takes or leaves as one.
struct Part {
  std::string text;
  std::vector<std::string> declares;
};

/// Cuts `whole` before each paragraph that is the first to mention one of its
/// names, since C++ declares a name before it uses it. Throws if `file` lacks
/// one of them.
std::vector<Part> splitIntoParts(const Part &whole, const std::string &file,
                                 const Place &place);

} // namespace devhdr
