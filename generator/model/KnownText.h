#pragma once

#include <map>
#include <string>
#include <vector>

namespace devhdr {

/// What a compilation may read that is neither the user's nor ours.
struct KnownText {
  /// For each file that needs no -I, the names that it may use.
  std::map<std::string, std::vector<std::string>> includes;
  /// Each as it would follow `#define`.
  std::vector<std::string> macros;
};

} // namespace devhdr
