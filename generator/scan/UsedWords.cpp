#include "scan/UsedWords.h"

namespace devhdr {

void UsedWords::add(Word word) {
  if (word >= Findings::Open)
    return;
  if (word >= isUsed.size())
    isUsed.resize(findings.words.size());
  if (!isUsed[word])
    found.push_back(word);
  isUsed[word] = true;
}

void UsedWords::addAll(const MacroDefinition &definition) {
  for (const Word word : definition.words)
    add(word);
}

void UsedWords::takeNewFindings() {
  if (takesAll) {
    while (taken.words < findings.words.size())
      add(taken.words++);
    return;
  }
  while (taken.tokens < findings.tokens.size()) {
    const Word token = findings.tokens[taken.tokens++];
    if (Findings::redeclares(token))
      ++taken.tokens;
    add(token);
  }
  while (taken.quoted < findings.quoted.size())
    add(findings.quoted[taken.quoted++]);
  for (; taken.definitions < findings.definitions.size(); ++taken.definitions) {
    const MacroDefinition &definition = findings.definitions[taken.definitions];
    if (definition.name < isUsed.size() && isUsed[definition.name])
      addAll(definition);
    else
      waiting.emplace(definition.name, taken.definitions);
  }
}

std::optional<Word> UsedWords::next() {
  takeNewFindings();
  if (taken.found == found.size())
    return std::nullopt;
  const Word word = found[taken.found++];
  for (auto [entry, end] = waiting.equal_range(word); entry != end; ++entry)
    addAll(findings.definitions[entry->second]);
  return word;
}

} // namespace devhdr
