#pragma once

#include "verify/Probe.h"

namespace devhdr {

/// What a project accepts as missing: built-ins by name, or overloads by
/// symbol.
class KnownGaps {
public:
  /// Spaces, commas and line ends separate the names, and `#` starts a comment.
  void read(const std::string &file);

  /// Whether a list has `overload`, which lacks `symbol`.
  bool accept(const Overload &overload, const std::string &symbol);

  /// A diagnostic for each name that `accept` has not met.
  [[nodiscard]] std::vector<std::string>
  remarks(const std::vector<Overload> &all) const;

private:
  struct Entry {
    Place place;
    std::string name;
    bool isMet = false;
  };
  std::vector<Entry> entries;
  /// Names are folded. Symbols are not, since their case tells types apart.
  std::multimap<std::string, size_t> byName;
  std::multimap<std::string, size_t> bySymbol;
};

} // namespace devhdr
