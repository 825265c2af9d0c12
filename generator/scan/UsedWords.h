// The words that code can come to use, among all that the texts have.
#pragma once

#include "scan/Findings.h"

#include <unordered_map>

namespace devhdr {

/// A word in a macro counts only once that macro's name does, and a name that
/// is merely declared again does not. The findings may grow meanwhile.
class UsedWords {
public:
  /// With `takesAll`, each word counts.
  UsedWords(const Findings &findings, bool takesAll)
      : findings(findings), takesAll(takesAll) {}

  void add(Word word);
  /// Each used word once, and then nothing until there are more.
  std::optional<Word> next();

  /// In the order in which they were found.
  [[nodiscard]] const std::vector<Word> &all() const { return found; }

private:
  void takeNewFindings();
  void addAll(const MacroDefinition &definition);

  const Findings &findings;
  bool takesAll;
  std::vector<bool> isUsed;
  std::vector<Word> found;
  /// The numbers of the definitions whose macros are not used so far.
  std::unordered_multimap<Word, size_t> waiting;
  /// How far each list has been read.
  struct {
    size_t found = 0, words = 0, tokens = 0, quoted = 0, definitions = 0;
  } taken;
};

} // namespace devhdr
