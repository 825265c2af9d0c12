#pragma once

#include "support/Lexer.h"

namespace devhdr {

/// Visits the identifiers of `text` that stand outside directives.
void forEachCodeWord(std::string_view text, auto visit) {
  Lexer lexer(text);
  bool isDirective = false;
  std::string_view previous;
  for (Token token = lexer.next(); token.kind != Token::Kind::End;
       token = lexer.next()) {
    if (token.startsLine && previous != "\\")
      isDirective = token.text == "#";
    if (!isDirective && token.kind == Token::Kind::Identifier)
      visit(token.text);
    previous = token.text;
  }
}

} // namespace devhdr
