#include "scan/UnnamedUses.h"

#include <algorithm>
#include <initializer_list>

namespace devhdr {
namespace {

bool isAmong(const Token &token, std::initializer_list<std::string_view> list) {
  return std::ranges::find(list, token.text) != list.end();
}

bool isWordOfType(const Token &token) {
  return token.kind == Token::Kind::Identifier &&
         !isAmong(token, {"return", "else", "do", "sizeof", "using", "and",
                          "or", "not", "xor", "bitand", "bitor", "compl",
                          "not_eq", "throw", "co_return", "co_yield"});
}

/// Whether the parentheses that come next hold parameters, and not arguments.
bool haveParameters(Lexer ahead) {
  constexpr int farthest = 256;
  Token previous;
  for (int count = 0, depth = 0; count < farthest; ++count) {
    const Token token = ahead.next();
    if (depth == 1 &&
        ((isWordOfType(previous) && isWordOfType(token)) ||
         (previous.text == "(" && token.text == "const") ||
         (isAmong(previous, {"&", "*", "("}) && token.text == ")")))
      return true;
    depth += static_cast<int>(token.text == "(");
    if (token.text == ")" && --depth == 0) {
      const Token after = ahead.next();
      return after.text == "{" || isWordOfType(after);
    }
    previous = token;
  }
  return false;
}

/// Whether `operator+` declares that operator here, or names a member.
bool declaresOperator(const Surroundings &around) {
  // Each of these may end a type, or multiply or compare by a call.
  if (isAmong(around.previous, {"&", "*", ">"}))
    return haveParameters(around.ahead);
  if (around.previous.text == "::")
    return around.beforePrevious.text == ">" ||
           isWordOfType(around.beforePrevious);
  return isWordOfType(around.previous) || isAmong(around.previous, {".", "->"});
}

} // namespace

void noteBrace(Surroundings around, Findings &findings) {
  // The last is the start of the digraph.
  if (findings.hasBracedArgument ||
      (!around.startsReplacement && !isAmong(around.previous, {"(", ",", "<"})))
    return;
  // Statements in braces are no argument.
  constexpr int farthest = 256;
  Token next;
  for (int count = 0; count < farthest && !isAmong(next, {";", "}"}); ++count)
    next = around.ahead.next();
  findings.hasBracedArgument = next.text != ";";
}

void noteOperator(Surroundings around, Findings &findings) {
  Token next = around.ahead.next();
  if (next.text == "const")
    next = around.ahead.next();
  if (next.kind == Token::Kind::Identifier && !next.startsLine)
    findings.conversions.insert(next.text);
  else if (!isAmong(next, {"(", "["}))
    findings.callsOperatorByName |= next.startsLine ||
                                    around.startsReplacement ||
                                    !declaresOperator(around);
}

} // namespace devhdr
