// Cuts the headers down to what a program can name.
#pragma once

#include "index/Index.h"
#include "slice/Files.h"
#include "slice/Program.h"

namespace devhdr {

/// What a slice does if it finds, as it is compiled, that it may be too small.
enum class Fallback : std::uint8_t { WholeHeaders, Error };

struct Slice {
  std::vector<OutputFile> files;
  /// Whole diagnostics.
  std::vector<std::string> notes;
  /// A note then says why.
  bool isWhole = false;
};

/// Throws Error.
Slice slice(const Index &index, Program program, const Files &files,
            Fallback fallback = Fallback::WholeHeaders);

} // namespace devhdr
