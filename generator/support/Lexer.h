// Splits C and C++ text into preprocessing tokens, as Clang does.
#pragma once

#include <cstdint>
#include <string_view>

namespace devhdr {

struct Token {
  enum class Kind : std::uint8_t {
    End,
    Identifier,
    Number,
    /// A string or a character, with its prefix and quotes. One that is not
    /// closed ends with its line.
    Literal,
    /// One character, or `->`, `::` or `##`. The digraphs of `#` and `##` come
    /// as those.
    Punctuation
  };
  Kind kind = Kind::End;
  std::string_view text;
  /// Also true of the end.
  bool startsLine = true;
};

/// What splits the same text differently in different languages.
struct LexicalRules {
  bool rawStrings = true;
  bool digitSeparators = true;
};

/// Skips comments. It does not join spliced lines: a backslash is punctuation.
/// Bytes outside ASCII count as spaces, as some of them are.
class Lexer {
public:
  explicit Lexer(std::string_view text, LexicalRules rules = {})
      : at(text.data()), end(at + text.size()), rules(rules) {}

  Token next();

  /// The text after the last token.
  [[nodiscard]] std::string_view rest() const { return {at, end}; }
  /// Which of the rules have made a difference so far.
  [[nodiscard]] LexicalRules used() const { return met; }

private:
  bool skipSpace();
  void skipNumber();
  void skipQuoted();
  void skipRawString();
  Token::Kind skipWord();

  const char *at;
  const char *end;
  LexicalRules rules;
  LexicalRules met{false, false};
  bool atStart = true;
};

} // namespace devhdr
