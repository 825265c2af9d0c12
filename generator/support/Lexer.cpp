#include "support/Lexer.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace devhdr {
namespace {

constexpr bool isDigit(int c) { return c >= '0' && c <= '9'; }
constexpr bool isNewline(char c) { return c == '\n' || c == '\r'; }

bool isWordCharacter(char c) {
  static constexpr auto table = [] {
    std::array<bool, 256> result{};
    for (int c = 0; c < 128; ++c)
      result[c] = isDigit(c) || (c >= 'a' && c <= 'z') ||
                  (c >= 'A' && c <= 'Z') || c == '_' || c == '$';
    return result;
  }();
  return table[static_cast<unsigned char>(c)];
}

bool isEncoding(std::string_view prefix) {
  return prefix.empty() || prefix == "L" || prefix == "u" || prefix == "U" ||
         prefix == "u8";
}

} // namespace

/// Returns whether a line has ended. One inside a comment does not count.
bool Lexer::skipSpace() {
  bool newLine = std::exchange(atStart, false);
  while (at != end) {
    auto c = static_cast<unsigned char>(*at);
    if (c <= ' ' || c > '~') {
      newLine |= isNewline(*at++);
    } else if (c == '/' && rest().starts_with("//")) {
      at = std::find_if(at, end, isNewline);
    } else if (c == '/' && rest().starts_with("/*")) {
      size_t close = rest().find("*/", 2);
      at = close == std::string_view::npos ? end : at + close + 2;
    } else {
      break;
    }
  }
  return newLine;
}

void Lexer::skipNumber() {
  for (++at; at != end; ++at) {
    if (isWordCharacter(*at) || *at == '.')
      continue;
    // `0x1p+x` is left in parts, since not every language joins it.
    if ((*at == '+' || *at == '-') &&
        (at[-1] == 'e' || at[-1] == 'E' || at[-1] == 'p' || at[-1] == 'P') &&
        at + 1 != end && isDigit(at[1]))
      continue;
    if (*at != '\'' || !rules.digitSeparators || at + 1 == end ||
        !isWordCharacter(at[1]) || at[1] == '$')
      return;
    met.digitSeparators = true;
  }
}

void Lexer::skipQuoted() {
  char quote = *at++;
  while (at != end && !isNewline(*at)) {
    char c = *at++;
    if (c == quote)
      return;
    if (c == '\\' && at != end && !isNewline(*at))
      ++at;
  }
}

void Lexer::skipRawString() {
  constexpr size_t longestDelimiter = 16;
  met.rawStrings = true;
  ++at;
  std::string_view head = rest().substr(0, longestDelimiter + 1);
  size_t open = head.find_first_of("() \\\t\v\f\r\n");
  // Without a valid delimiter, Clang reads on to the next quote.
  std::string close = "\"";
  if (open != std::string_view::npos && head[open] == '(') {
    close = ")" + std::string(head.substr(0, open)) + close;
    at += open + 1;
  }
  size_t found = rest().find(close);
  at = found == std::string_view::npos ? end : at + found + close.size();
}

/// An identifier, or the literal that it is a prefix of.
Token::Kind Lexer::skipWord() {
  const char *start = at;
  while (at != end && isWordCharacter(*at))
    ++at;
  if (at == end || (*at != '"' && *at != '\''))
    return Token::Kind::Identifier;
  if (isEncoding({start, at}))
    skipQuoted();
  else if (rules.rawStrings && *at == '"' && at[-1] == 'R' &&
           isEncoding({start, at - 1}))
    skipRawString();
  else
    return Token::Kind::Identifier;
  return Token::Kind::Literal;
}

Token Lexer::next() {
  bool startsLine = skipSpace();
  if (at == end)
    return {};
  const char *start = at;
  auto kind = Token::Kind::Punctuation;
  if (isDigit(*at) || (*at == '.' && at + 1 != end && isDigit(at[1]))) {
    kind = Token::Kind::Number;
    skipNumber();
  } else if (isWordCharacter(*at) || *at == '"' || *at == '\'') {
    kind = skipWord();
  } else if (rest().starts_with("%:")) {
    bool twice = rest().starts_with("%:%:");
    at += twice ? 4 : 2;
    return {kind, twice ? "##" : "#", startsLine};
  } else {
    std::string_view two = rest().substr(0, 2);
    at += two == "->" || two == "::" || two == "##" ? 2 : 1;
  }
  return {kind, {start, at}, startsLine};
}

} // namespace devhdr
