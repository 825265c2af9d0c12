// Works out what `#include MACRO` can name.
#pragma once

#include "slice/Scanner.h"

#include <functional>
#include <map>
#include <optional>

namespace devhdr {

/// Whether `text` is `"name"` or `<name>`.
bool isHeaderName(std::string_view text);

/// Conditions are ignored, so a macro may have any of its definitions, or none.
/// An include is expanded once for each such choice.
class ComputedIncludes {
public:
  /// `isForeign` tells the macros that the compiler or our headers define.
  explicit ComputedIncludes(std::function<bool(std::string_view)> isForeign)
      : isForeign(std::move(isForeign)) {}

  void define(const MacroDefinition &definition);

  struct Candidate {
    /// `"name"` or `<name>`.
    std::string operand;
    /// False if it takes one of the macros to be undefined.
    bool mustExist;
  };
  /// Gives nothing for a form that is not understood, or after too much work.
  std::optional<std::vector<Candidate>> expand(const IncludeLine &line);

private:
  class Expansion;

  std::function<bool(std::string_view)> isForeign;
  std::map<std::string_view, std::map<std::string_view, LexicalRules>> macros;
  /// For all includes together, in bytes of tokens handled.
  std::ptrdiff_t budget = 16'000'000;
};

} // namespace devhdr
