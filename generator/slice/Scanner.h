// Finds the words, macros and includes in a text, in all its branches.
#pragma once

#include "model/Lexer.h"
#include "slice/SourceText.h"
#include "slice/Words.h"

#include <deque>

namespace devhdr {

struct MacroDefinition {
  std::string_view name;
  /// All that follows the name: any parameters, and the replacement.
  std::string_view rest;
  LexicalRules rules;
};

struct IncludeLine {
  const SourceText *source;
  /// `"name"`, `<name>`, or tokens that should expand to one of them.
  std::string_view operand;
  LexicalRules rules;
  /// Whether it is an `#include_next`.
  bool isNext;
};

/// What has been found in the texts scanned so far.
class Findings {
public:
  /// Reads `text` in each way that a compiler might, since the language is not
  /// known. `text` must outlive this object. Throws Unsliceable.
  void scan(const std::string &path, std::string_view text);

  Words words;
  Pastes pastes;
  std::vector<MacroDefinition> definitions;
  std::vector<IncludeLine> includes;

private:
  std::deque<SourceText> texts;
};

} // namespace devhdr
