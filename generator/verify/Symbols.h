#pragma once

#include <string>
#include <unordered_map>
#include <vector>

namespace devhdr {

/// What a linker sees of an LLVM module.
struct Symbols {
  struct Definition {
    /// Whether other modules can call it.
    bool isExported = true;
    /// The functions that it calls, apart from intrinsics.
    std::vector<std::string> callees{};
  };

  std::string file;
  std::string triple{};
  std::unordered_map<std::string, Definition> definitions{};
};

} // namespace devhdr
