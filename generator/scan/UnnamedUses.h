// The ways in which a call can reach a class that no text names.
#pragma once

#include "scan/Findings.h"

namespace devhdr {

/// The two tokens before one, and the text after it.
struct Surroundings {
  const Token &beforePrevious;
  const Token &previous;
  /// It is the first of a macro's replacement, so anything may come before.
  bool startsReplacement;
  Lexer ahead;
};

/// At an opening brace.
void noteBrace(Surroundings around, Findings &findings);
/// At the word `operator`.
void noteOperator(Surroundings around, Findings &findings);

} // namespace devhdr
