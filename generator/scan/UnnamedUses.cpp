#include "scan/UnnamedUses.h"

#include <algorithm>
#include <initializer_list>

namespace devhdr {
namespace {

bool isAmong(const Token &token, std::initializer_list<std::string_view> list) {
  return std::ranges::find(list, token.text) != list.end();
}

/// Whether `operator+` declares that operator here, or names a member.
bool declaresOperator(const Surroundings &around) {
  const auto endsType = [](const Token &token) {
    return token.text == ">" ||
           (token.kind == Token::Kind::Identifier &&
            !isAmong(token, {"return", "else", "do", "sizeof", "using"}));
  };
  if (around.previous.text == "::")
    return endsType(around.beforePrevious);
  return endsType(around.previous) ||
         isAmong(around.previous, {"&", "*", ".", "->"});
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
