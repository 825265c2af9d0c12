#include "support/Names.h"

#include "support/Lexer.h"

#include <algorithm>
#include <set>

namespace devhdr {

// <cctype> would follow the locale of the program that links the library.
bool isNameCharacter(unsigned char c) {
  return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') ||
         (c >= '0' && c <= '9') || c == '_';
}

bool isIdentifier(std::string_view text) {
  return !text.empty() && (text[0] < '0' || text[0] > '9') &&
         std::ranges::all_of(text, isNameCharacter);
}

bool isOperator(std::string_view name) {
  constexpr std::string_view keyword = "operator";
  if (!name.starts_with(keyword) || isIdentifier(name))
    return false;
  const std::string_view symbol = name.substr(keyword.size());
  return symbol.starts_with(" new") || symbol.starts_with(" delete") ||
         symbol.find_first_not_of("+-*/%^&|~!=<>,") == std::string_view::npos;
}

void requireIdentifier(const std::string &name, const Place &place) {
  static const std::set<std::string_view> keywords = {
      "auto",     "bool",     "break",   "case",     "char",     "const",
      "constant", "continue", "default", "defined",  "do",       "double",
      "else",     "enum",     "extern",  "float",    "for",      "generic",
      "global",   "goto",     "half",    "if",       "inline",   "int",
      "kernel",   "local",    "long",    "private",  "register", "restrict",
      "return",   "short",    "signed",  "sizeof",   "static",   "struct",
      "switch",   "typedef",  "union",   "unsigned", "void",     "volatile",
      "while"};
  static const std::set<std::string_view> vectorElements = {
      "char", "uchar", "short", "ushort", "int",   "uint",
      "long", "ulong", "half",  "float",  "double"};
  static const std::set<std::string_view> widths = {"",  "2", "3",
                                                    "4", "8", "16"};
  if (!isIdentifier(name))
    throw Error(place, "'" + name + "' is not a valid identifier");
  const size_t stem = name.find_last_not_of("0123456789") + 1;
  if (keywords.contains(name) ||
      (vectorElements.contains(name.substr(0, stem)) &&
       widths.contains(name.substr(stem))))
    throw Error(place, "'" + name +
                           "' is not a valid identifier: OpenCL C reserves it");
}

std::vector<std::string> identifiersIn(std::string_view source) {
  std::vector<std::string> words;
  Lexer lexer(source);
  bool isMember = false;
  for (Token token = lexer.next(); token.kind != Token::Kind::End;
       token = lexer.next()) {
    if (token.kind == Token::Kind::Identifier && !isMember)
      words.emplace_back(token.text);
    isMember = token.text == "." || token.text == "->";
  }
  return words;
}

} // namespace devhdr
