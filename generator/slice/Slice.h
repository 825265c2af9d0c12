// Cuts the headers down to what a program can name.
#pragma once

#include "index/Index.h"
#include "slice/Files.h"
#include "slice/Program.h"

namespace devhdr {

struct Slice {
  std::vector<OutputFile> files;
  /// Whole diagnostics.
  std::vector<std::string> notes;
  /// A note then says why.
  bool isWhole = false;
};

/// Throws Error.
Slice slice(const Index &index, Program program, const Files &files);

} // namespace devhdr
