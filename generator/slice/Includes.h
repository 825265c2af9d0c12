// Scans a program's text, through all its includes.
#pragma once

#include "slice/ComputedIncludes.h"
#include "slice/SearchPath.h"
#include "slice/Unseen.h"

#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace devhdr {

class Includes {
public:
  /// Fills `findings`, which then point into this object. Throws Unsliceable
  /// and Error.
  Includes(const Index &index, const Program &program, const Files &disk,
           Findings &findings);

  /// Expressions for `#if`, of which one holds before our headers if the
  /// compiler reads text that was not scanned. Throws Unsliceable.
  [[nodiscard]] std::set<std::string> testsForUnseenText() const;
  /// An include that every compile needs, and that is not found.
  [[nodiscard]] const UnseenInclude *firstNeeded() const;

  /// The numbers of our files that are included.
  std::set<size_t> ownFiles;
  /// For the standard headers that are, the Numbers of the names they may use.
  std::set<std::string_view> systemUses;
  /// The findings' first definitions are those of the command line.
  size_t givenDefinitions = 0;

private:
  void scanCommandLine();
  void addFile(const SourceFile &file, std::uint32_t from);
  void followAll();
  /// Returns whether the line is put aside, since a macro that it needs is
  /// presumably undefined.
  bool postpone(const IncludeLine &line);
  /// Puts back the lines whose macros have been defined since.
  void resume();
  void followComputed(const IncludeLine &line);
  void follow(const IncludeLine &line, std::string_view operand);
  void take(const Lookup &lookup, const IncludeLine &line);
  void addMissing(const IncludeLine &line, std::string_view operand);
  void addUnseen(const IncludeLine &line, std::string_view operand,
                 std::string test, const std::string &problem);
  [[nodiscard]] bool isGiven(std::string_view macro) const;

  const Index &index;
  const Program &program;
  const Files &disk;
  Findings &findings;
  SearchPath searchPath;
  ComputedIncludes computed;
  /// The command line's macros and includes, as directives.
  std::deque<std::string> directives;
  const SourceFile commandLine{"<command line>", "", true};

  /// The files and lookups, by node; null for a lookup.
  std::vector<const SourceFile *> nodes{&commandLine};
  std::unordered_map<const void *, std::uint32_t> nodeNumbers;
  std::vector<IncludeEdge> edges;
  std::vector<UnseenInclude> unseen;
  std::vector<UnseenInclude> computedUnseen;

  /// The macros of the findings' first `definitionsSeen` definitions.
  std::unordered_set<std::string_view> defined;
  size_t definitionsSeen = 0;
  std::map<std::string_view, std::vector<IncludeLine>> postponed;
};

} // namespace devhdr
