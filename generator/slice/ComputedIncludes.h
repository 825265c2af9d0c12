// Works out what `#include MACRO` can name.
#pragma once

#include "scan/Findings.h"

#include <functional>
#include <map>

namespace devhdr {

/// Whether `text` is `"name"` or `<name>`.
bool isHeaderName(std::string_view text);

/// Conditions are ignored, so a macro may have any of its definitions, or none.
/// An include is expanded once for each such choice.
class ComputedIncludes {
public:
  /// Whether the compiler or our headers would replace a name, given whether a
  /// parenthesis may follow it.
  using ForeignTest = std::function<bool(std::string_view, bool)>;

  ComputedIncludes(const Findings &findings, ForeignTest isForeign)
      : findings(findings), isForeign(std::move(isForeign)) {}

  /// Takes in the findings' new definitions. Returns whether one of them is of
  /// a name that has been met in an include.
  bool update();

  [[nodiscard]] bool isDefined(std::string_view name) const {
    return macros.contains(name);
  }

  struct Candidates {
    /// Each is `"name"` or `<name>`. There are none for a form that is not
    /// understood, or after too much work.
    std::set<std::string> operands;
    /// Reserved names that were taken not to be macros of the compiler.
    std::set<std::string> reservedNames;
  };
  /// The result lasts until the next `update`.
  const Candidates &expand(const IncludeLine &line);

private:
  class Expansion;

  const Findings &findings;
  ForeignTest isForeign;
  size_t definitionsTaken = 0;
  std::map<std::string_view, std::map<std::string_view, LexicalRules>> macros;
  std::set<std::string, std::less<>> namesMet;
  std::map<std::string_view, Candidates> answers;
  /// For all includes together, in bytes of tokens handled.
  std::ptrdiff_t budget = std::ptrdiff_t{64} << 20;
};

} // namespace devhdr
