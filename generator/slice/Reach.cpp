#include "slice/Reach.h"

#include "slice/Includes.h"
#include "slice/NameFinder.h"

namespace devhdr {
namespace {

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

  reach.names = namesUsed(index, program, findings, includes.givenDefinitions);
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
