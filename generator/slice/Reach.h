// Follows a program's includes and macros to all the names that it can use.
#pragma once

#include "index/Index.h"
#include "slice/Files.h"
#include "slice/Program.h"

#include <set>

namespace devhdr {

struct Reach {
  /// The numbers of the index's names that the program may use.
  std::vector<uint32_t> names;
  /// The numbers of our files that it includes.
  std::set<size_t> ownFiles;
  /// Text that was not scanned may include any of them, or ask for one.
  bool mayWantAnyFile = false;
  /// Expressions for `#if`. If one holds, the compiler may read text that was
  /// not scanned, and the names may be too few.
  std::set<std::string> doubts;
  /// Whole diagnostics.
  std::vector<std::string> notes;
};

/// Throws Unsliceable if the names cannot be known, and Error.
Reach reachOf(const Index &index, const Program &program, const Files &files);

} // namespace devhdr
