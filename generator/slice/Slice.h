// Cuts the headers down to what a program can name.
#pragma once

#include "index/Index.h"
#include "slice/Files.h"

namespace devhdr {

/// A program with more text than this, includes counted, is refused.
constexpr size_t largestProgram = size_t{64} << 20;
/// Throws Error, at `path`, if a program of `size` bytes is too large.
void requireWithinLimit(size_t size, const std::string &path);

struct SourceFile {
  std::string path;
  std::string_view text;
};

/// All that a compilation reads.
struct Program {
  std::vector<SourceFile> sources;
  /// Files in memory that may be included.
  std::vector<SourceFile> headers;
  std::vector<std::string> includeFolders;
  /// `NAME`, `NAME=VALUE` or `NAME(a)=VALUE`.
  std::vector<std::string> defines;
  std::vector<std::string> forcedIncludes;
  /// Options that may bring in text which cannot be seen.
  std::vector<std::string> opaqueOptions;
};

struct Slice {
  std::vector<OutputFile> files;
  /// If the files are the whole headers, a diagnostic that says why.
  std::string note;
};

/// Throws Error.
Slice slice(const Index &index, const Program &program, const Files &files);

} // namespace devhdr
