// The includes that were not scanned, and how a slice can tell, as it is
// compiled, that none of them is read.
#pragma once

#include "scan/Guards.h"

namespace devhdr {

/// A node is a file, or a search that leads to files. Node 0 is the compiler's
/// command line.
struct IncludeEdge {
  std::uint32_t from;
  std::uint32_t to;
  /// The branch of the findings in which `from` leads on.
  std::uint32_t branch = 0;
};

struct UnseenInclude {
  /// Its origin is its node.
  IncludeLine line;
  /// An expression for `#if` that holds if unknown text is read here. It is
  /// empty if that cannot be tested.
  std::string test;
  /// Such as "the include <a.h> is not found".
  std::string description;

  [[nodiscard]] Place place() const;
};

/// Expressions for `#if`, of which one holds before our headers if any of
/// `unseen` is reached and reads unknown text. Throws Unsliceable if there is
/// one for which only `1` would do.
std::set<std::string> testsForUnseen(const std::vector<UnseenInclude> &unseen,
                                     const std::vector<IncludeEdge> &edges,
                                     const std::vector<Guard> &branchGuards);

} // namespace devhdr
