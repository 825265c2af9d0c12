#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace devhdr {

/// What a compilation may read that is neither the user's nor ours.
struct KnownText {
  /// For each file that needs no -I, the names that it may use.
  std::map<std::string, std::vector<std::string>> includes;
  /// Each as it would follow `#define`.
  std::vector<std::string> macros;
  /// Those that only a compiler or its options define.
  std::set<std::string> compilerMacros;
};

} // namespace devhdr
