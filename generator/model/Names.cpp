#include "model/Names.h"

#include "model/Lexer.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace devhdr {
namespace {

constexpr size_t maxNamesInPattern = 10000;

/// <cctype> would follow the locale of the program that links the library.
bool isUpper(unsigned char c) { return c >= 'A' && c <= 'Z'; }

size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : from) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i <= to.size(); ++i) {
      const size_t replaced = diagonal + (c == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

/// The alternatives of the brace at `open`, and the position after its match.
std::pair<std::vector<std::string>, size_t>
splitAlternatives(const std::string &pattern, size_t open, const Place &place) {
  std::vector<std::string> alternatives(1);
  int depth = 0;
  for (size_t i = open + 1; i < pattern.size(); ++i) {
    const char c = pattern[i];
    if (c == '}' && depth-- == 0)
      return {alternatives, i + 1};
    depth += c == '{' ? 1 : 0;
    if (c == ',' && depth == 0)
      alternatives.emplace_back();
    else
      alternatives.back() += c;
  }
  throw Error(place, "'" + pattern + "' has a '{' that is not closed");
}

} // namespace

bool isNameCharacter(unsigned char c) {
  return isUpper(c) || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') ||
         c == '_';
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
  const std::string_view stem(name.data(), name.find_last_not_of("123468") + 1);
  if (!isIdentifier(name) || keywords.contains(name) ||
      vectorElements.contains(stem))
    throw Error(place, "'" + name + "' is not a valid identifier");
}

void requireTriple(const std::string &triple, const Place &place) {
  if (!triple.empty() && !isIdentifier(replaceAll(foldName(triple), ".", "_")))
    throw Error(place, "'" + triple + "' is not a target triple");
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

std::vector<std::string> expandBraces(const std::string &pattern,
                                      const Place &place) {
  const size_t open = pattern.find('{');
  if (open == std::string::npos)
    return {pattern};
  const auto [alternatives, end] = splitAlternatives(pattern, open, place);
  std::vector<std::string> names;
  for (const std::string &alternative : alternatives) {
    std::string chosen = pattern;
    chosen.replace(open, end - open, alternative);
    std::ranges::move(expandBraces(chosen, place), std::back_inserter(names));
    if (names.size() > maxNamesInPattern)
      throw Error(place, "a pattern may stand for at most " +
                             std::to_string(maxNamesInPattern) + " names");
  }
  return names;
}

std::string replaceAll(std::string text, std::string_view from,
                       std::string_view to) {
  for (size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string foldName(std::string_view name) {
  std::string folded;
  for (const char c : name)
    if (isUpper(c))
      folded += static_cast<char>(c - 'A' + 'a');
    else
      folded += c == '-' ? '_' : c;
  return folded;
}

std::string suggestionFor(const std::string &name,
                          const std::vector<std::string> &known) {
  const std::string typed = foldName(name);
  // Any typo that is close enough beats a name that only ends the same way.
  const size_t tolerance = std::max<size_t>(2, typed.size() / 3);
  size_t best = tolerance + 2;
  std::string hint;
  for (const std::string &candidate : known) {
    const std::string folded = foldName(candidate);
    size_t distance = editDistance(typed, folded);
    if (distance > tolerance)
      distance = tolerance + (folded.ends_with("_" + typed) ? 1 : 2);
    if (distance < best) {
      best = distance;
      hint = "; did you mean '" + candidate + "'?";
    }
  }
  return hint;
}

Error unknownName(std::string_view kind, const std::string &name,
                  const std::vector<std::string> &known, const Place &place) {
  return {place, "unknown " + std::string(kind) + " '" + name + "'" +
                     suggestionFor(name, known)};
}

} // namespace devhdr
