#include "slice/Reach.h"

#include "scan/Pastes.h"
#include "slice/Includes.h"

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

/// Finds the names among the words of a program that has been scanned.
class NameFinder {
public:
  NameFinder(const Index &index, const Program &program, Findings &findings)
      : index(index), macros(index.macros()), program(program),
        findings(findings) {}

  /// A macro that comes before our headers changes their text too, and may
  /// break it or paste names in it.
  void scanWhatMacrosChange(size_t givenDefinitions) {
    std::set<std::string_view> early;
    for (size_t i = 0; i < findings.definitions.size(); ++i)
      if (i < givenDefinitions || !findings.definitions[i].runs.empty())
        early.insert(findings.words[findings.definitions[i].name]);
    for (const std::string_view macro : early)
      for (std::string &piece :
           index.piecesSpelling(macro, foreignTraits(program.language)))
        if (const auto [text, isNew] = changed.insert(std::move(piece)); isNew)
          findings.scan(builtIn, *text);
  }

  std::vector<uint32_t> find() {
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
    std::vector<uint32_t> names;
    for (const std::string_view word : findings.words)
      if (const auto name = index.names().find(word))
        names.push_back(*name);
    for (const auto &[way, isOpen] :
         {std::pair{format::anyConversion, mayConvertToAnything()},
          {format::bracedArgument, findings.hasBracedArgument}})
      if (const auto name = index.names().find(way); name && isOpen)
        names.push_back(*name);
    return names;
  }

private:
  static constexpr const char *builtIn = "<built-in>";

  [[nodiscard]] bool hasLetters(const MacroDefinition &macro) const {
    return !macro.runs.empty() ||
           std::ranges::any_of(macro.words, [&](Word word) {
             return findings.words[word].find_first_not_of("0123456789") !=
                    std::string_view::npos;
           });
  }

  void followMacros() {
    const std::string &prefix = program.renamedPrefix;
    for (; followed < findings.words.size(); ++followed) {
      const std::string_view word = findings.words[followed];
      if (const auto lines = macros.lookUp(word))
        findings.scan(builtIn, *lines);
      if (!prefix.empty() && word.starts_with(prefix) && word != prefix)
        findings.words.add(word.substr(prefix.size()));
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
      findings.words.add(name);
  }

  /// A template can convert to a class that no text names, and a call by name
  /// converts numbers.
  [[nodiscard]] bool mayConvertToAnything() const {
    return findings.callsOperatorByName ||
           std::ranges::any_of(findings.conversions, [&](std::string_view to) {
             return !isPlainConversion(to) && !index.names().find(to);
           });
  }

  const Index &index;
  const Dictionary macros;
  const Program &program;
  Findings &findings;
  Word followed = 0;
  /// What the findings point into.
  std::set<std::string> changed;
  std::deque<std::string> renamed;
};

std::set<std::string_view> givenMacros(const Program &program) {
  std::set<std::string_view> macros;
  for (const std::string_view define : program.defines)
    macros.insert(define.substr(0, define.find_first_of("=(")));
  for (const std::string &name : program.undefines)
    macros.erase(name);
  return macros;
}

/// Gives nothing if one of `given`, which it took to be defined throughout, is
/// not.
std::optional<Reach> tryReach(const Index &index, const Program &program,
                              const Files &files,
                              std::set<std::string_view> given) {
  Findings findings;
  findings.givenMacros = std::move(given);
  Includes includes(index, program, files, findings);
  for (const std::string_view guard : findings.guardsReliedOn)
    if (findings.undefined.contains(guard) ||
        index.macros().lookUp(guard).value_or("").find("#undef") !=
            std::string_view::npos)
      return std::nullopt;

  Reach reach;
  reach.doubts = includes.testsForUnseenText();
  reach.ownFiles = std::move(includes.ownFiles);
  reach.mayWantAnyFile = !reach.doubts.empty() ||
                         !includes.systemUses.empty() ||
                         findings.words.find("__has_include") ||
                         findings.words.find("__has_include_next");
  if (const UnseenInclude *include = includes.firstNeeded())
    reach.notes.push_back(
        include->place().text() + ": note: " + include->description +
        "; a compiler that finds it will read the whole headers");

  NameFinder finder(index, program, findings);
  finder.scanWhatMacrosChange(includes.givenDefinitions);
  reach.names = finder.find();
  for (const std::string_view uses : includes.systemUses)
    for (size_t i = 0; i < Numbers(uses).size(); ++i)
      reach.names.push_back(Numbers(uses)[i]);
  return reach;
}

} // namespace

Reach reachOf(const Index &index, const Program &program, const Files &files) {
  for (std::set<std::string_view> given = givenMacros(program);; given.clear())
    if (std::optional<Reach> reach = tryReach(index, program, files, given))
      return std::move(*reach);
}

} // namespace devhdr
