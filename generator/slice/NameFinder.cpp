#include "slice/NameFinder.h"

#include "scan/Pastes.h"
#include "scan/UsedWords.h"

#include <algorithm>
#include <array>

namespace devhdr {
namespace {

/// After `operator`, these start no conversion to a type of ours.
bool isPlainConversion(std::string_view word) {
  constexpr auto keywords = std::to_array<std::string_view>(
      {"bool", "char", "delete", "double", "float", "int", "long", "new",
       "short", "signed", "unsigned", "void"});
  return std::ranges::binary_search(keywords, word);
}

class NameFinder {
public:
  // A standard header that is not scanned might use any macro. Its words would
  // then be missing, which is an error.
  NameFinder(const Index &index, const Program &program, Findings &findings)
      : index(index), macros(index.macros()), program(program),
        findings(findings),
        used(findings, !program.willRetry || findings.hasForeignMacro) {}

  /// A macro that comes before our headers changes their text too, and may
  /// break it or paste names in it.
  void scanWhatMacrosChange(size_t givenDefinitions) {
    std::set<std::string_view> early;
    for (size_t i = 0; i < findings.definitions.size(); ++i) {
      const MacroDefinition &macro = findings.definitions[i];
      const std::string_view name = findings.words[macro.name];
      if (i < givenDefinitions || !macro.runs.empty())
        early.insert(name);
      // One that replaces ours must get its warning.
      if (i < givenDefinitions || macros.keys().find(name))
        used.add(macro.name);
    }
    for (const std::string_view macro : early)
      for (std::string &piece :
           index.piecesSpelling(macro, foreignTraits(program.language)))
        if (const auto [text, isNew] = changed.insert(std::move(piece)); isNew)
          findings.scan(builtIn, *text);
  }

  std::vector<uint32_t> find() {
    addRedeclared();
    followMacros();
    for (bool hasMore = Pastes::occurIn(findings); hasMore;) {
      const size_t known = findings.definitions.size();
      addPasted();
      followMacros();
      // A pasted macro of ours may bring more words to paste.
      hasMore = std::ranges::any_of(
          std::span(findings.definitions).subspan(known),
          [&](const MacroDefinition &macro) { return hasLetters(macro); });
    }
    for (const Word word : used.all())
      addName(findings.words[word]);
    if (mayConvertToAnything())
      addName(format::anyConversion);
    if (findings.hasBracedArgument)
      addName(format::bracedArgument);
    if (findings.callsOperatorByName)
      addName(format::callByName);
    return std::move(names);
  }

private:
  static constexpr const char *builtIn = "<built-in>";

  /// Returns whether the index has it.
  bool addName(std::string_view text) {
    const std::optional<uint32_t> name = index.names().find(text);
    if (name)
      names.push_back(*name);
    return name.has_value();
  }

  /// To declare a name again needs less than to use it, if the index says so
  /// and the name is no macro.
  void addRedeclared() {
    std::vector<bool> isMacro(findings.words.size());
    for (const MacroDefinition &definition : findings.definitions)
      isMacro[definition.name] = true;
    const std::vector<Word> &tokens = findings.tokens;
    for (size_t at = 0; at < tokens.size(); ++at) {
      if (!Findings::redeclares(tokens[at]))
        continue;
      const Word word = tokens[at + 1];
      std::string way = tokens[at] == Findings::ByStruct ? format::structAgain
                                                         : format::usingAgain;
      way += findings.words[word];
      if (isMacro[word] || !addName(way))
        used.add(word);
    }
  }

  [[nodiscard]] bool hasLetters(const MacroDefinition &macro) const {
    return !macro.runs.empty() ||
           std::ranges::any_of(macro.words, [&](Word word) {
             return findings.words[word].find_first_not_of("0123456789") !=
                    std::string_view::npos;
           });
  }

  void followMacros() {
    const std::string &prefix = program.renamedPrefix;
    while (const std::optional<Word> next = used.next()) {
      const std::string_view word = findings.words[*next];
      if (const auto lines = macros.lookUp(word))
        findings.scan(builtIn, *lines);
      if (!prefix.empty() && word.starts_with(prefix) && word != prefix)
        used.add(findings.words.add(word.substr(prefix.size())));
    }
  }

  void addPasted() {
    std::vector<std::string_view> wanted;
    for (const Rows *table : {&index.names(), &macros.keys()})
      for (size_t i = 0; i < table->size(); ++i)
        wanted.push_back((*table)[i]);
    for (size_t i = renamed.size();
         !program.renamedPrefix.empty() && i < index.names().size(); ++i)
      renamed.push_back(std::string(program.renamedPrefix) += index.names()[i]);
    wanted.insert(wanted.end(), renamed.begin(), renamed.end());

    std::vector<std::string_view> pasted;
    Pastes(findings, wanted).visit(findings.tokens, [&](std::string_view name) {
      pasted.push_back(name);
    });
    for (const std::string_view name : pasted)
      used.add(findings.words.add(name));
  }

  /// A template can convert to a class that no text names.
  [[nodiscard]] bool mayConvertToAnything() const {
    return std::ranges::any_of(findings.conversions, [&](std::string_view to) {
      return !isPlainConversion(to) && !index.names().find(to);
    });
  }

  const Index &index;
  const Dictionary macros;
  const Program &program;
  Findings &findings;
  UsedWords used;
  std::vector<uint32_t> names;
  /// What the findings point into.
  std::set<std::string> changed;
  std::deque<std::string> renamed;
};

} // namespace

std::vector<uint32_t> namesUsed(const Index &index, const Program &program,
                                Findings &findings, size_t givenDefinitions) {
  NameFinder finder(index, program, findings);
  finder.scanWhatMacrosChange(givenDefinitions);
  return finder.find();
}

} // namespace devhdr
