#pragma once

#include <string>

namespace devhdr {

struct OutputFile {
  /// Relative to the output folder.
  std::string path;
  std::string text;
};

} // namespace devhdr
