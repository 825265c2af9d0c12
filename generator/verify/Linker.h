#pragma once

#include "verify/Symbols.h"

#include <set>

namespace devhdr {

/// Throws unless code for `triple` can link `library`.
void requireTarget(const Symbols &library, const std::string &triple);

/// Adds to `found` the functions that a call of `symbol` reaches, through the
/// module's own, and that the module does not define.
void collectUndefined(const Symbols &module, const std::string &symbol,
                      std::set<std::string> &found);

/// Several libraries, linked together.
class Linked {
public:
  explicit Linked(std::vector<Symbols> all);

  [[nodiscard]] bool defines(const std::string &symbol) const {
    return homes.contains(symbol);
  }
  /// The functions that no library defines, and that `symbol` cannot do
  /// without.
  [[nodiscard]] std::set<std::string> lacksFor(const std::string &symbol) const;
  /// The defined symbols that differ from `symbol` only in address spaces or
  /// qualifiers, the closest first.
  [[nodiscard]] std::vector<std::string> similarTo(const std::string &symbol);

private:
  std::vector<Symbols> libraries;
  /// The library of each exported symbol.
  std::unordered_map<std::string, size_t> homes;
  /// Exported symbols by their signature without qualifiers. Filled on first
  /// use.
  std::unordered_map<std::string, std::vector<std::string>> byBareSignature;
};

} // namespace devhdr
