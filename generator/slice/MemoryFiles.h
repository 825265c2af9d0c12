#pragma once

#include "slice/Program.h"

#include <map>

namespace devhdr {

/// The files that a program has in memory. A runtime may put its headers in any
/// folder, so one is found by any name that can be the same file.
class MemoryFiles {
public:
  using List = std::vector<const SourceFile *>;

  explicit MemoryFiles(const Program &program);

  /// The sources and headers at just this path.
  [[nodiscard]] List at(std::string_view path) const;
  /// The headers whose path ends with `name`, or is the end of `name`.
  [[nodiscard]] List matching(std::string_view name) const;

private:
  using Table = std::map<std::string, List, std::less<>>;
  Table byPath;
  /// By the path without its root and leading `..`, and by each end of that.
  Table byTail;
  Table byEnd;
};

} // namespace devhdr
