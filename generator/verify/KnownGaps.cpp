#include "verify/KnownGaps.h"

#include "input/Text.h"
#include "support/Names.h"
#include "support/Spelling.h"

#include <llvm/ADT/StringExtras.h>

#include <fmt/core.h>

namespace devhdr {

void KnownGaps::read(const std::string &file) {
  const std::string text = readText(file);
  unsigned number = 0;
  for (const llvm::StringRef line : llvm::split(text, '\n')) {
    ++number;
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(line.split('#').first, words, " \t\f\v,");
    for (const llvm::StringRef word : words) {
      const Place place{file, number,
                        static_cast<unsigned>(word.data() - line.data() + 1)};
      if (!isIdentifier(word))
        throw Error(place, "'" + word.str() +
                               "' is not a name; list names or symbols alone, "
                               "and start a comment with #");
      byName.emplace(foldName(word), entries.size());
      bySymbol.emplace(word, entries.size());
      entries.push_back({place, word.str()});
    }
  }
}

bool KnownGaps::accept(const Overload &overload, const std::string &symbol) {
  bool isListed = false;
  for (const auto &range : {byName.equal_range(foldName(overload.name)),
                            bySymbol.equal_range(symbol)})
    for (const auto &[key, index] : llvm::make_range(range))
      entries[index].isMet = isListed = true;
  return isListed;
}

std::vector<std::string>
KnownGaps::remarks(const std::vector<Overload> &all) const {
  std::map<std::string, std::string> builtins;
  if (!entries.empty())
    for (const Overload &overload : all)
      builtins.try_emplace(foldName(overload.name), overload.name);
  std::vector<std::string> remarks;
  for (const Entry &entry : entries) {
    if (entry.isMet)
      continue;
    const bool isKnown =
        entry.name.starts_with("_Z") || builtins.contains(foldName(entry.name));
    remarks.push_back(fmt::format(
        "{}: {}", entry.place.text(),
        isKnown
            ? fmt::format("note: '{}' is not missing", entry.name)
            : fmt::format("warning: no built-in is called '{}'", entry.name)));
  }
  return remarks;
}

} // namespace devhdr
