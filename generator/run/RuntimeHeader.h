#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace devhdr::run {

/// Whether `word` is in `text`, and not as part of a longer one.
bool hasWord(std::string_view text, std::string_view word);

/// The header of a runtime's own that a slice stands in for.
class RuntimeHeader {
public:
  explicit RuntimeHeader(std::string_view text);

  struct Directive {
    /// As "define" or "pragma".
    std::string_view kind;
    /// The first word after that, if any.
    std::string_view name;
    /// On one line, and without comments.
    std::string_view text;
  };
  /// They point into this object.
  [[nodiscard]] std::vector<Directive> directives() const;

  /// Whether a macro of this name would change what the header declares.
  [[nodiscard]] bool declaresWith(std::string_view word) const {
    return hasWord(code, word);
  }
  /// Whether the header tests or defines it.
  [[nodiscard]] bool directsWith(std::string_view word) const {
    return hasWord(directiveLines, word);
  }
  [[nodiscard]] bool hasAnywhere(std::string_view word) const {
    return declaresWith(word) || directsWith(word);
  }
  /// The names that stand before a parenthesis. They point into this object.
  [[nodiscard]] std::set<std::string_view> functions() const;

private:
  std::string code;
  std::string directiveLines;
};

} // namespace devhdr::run
