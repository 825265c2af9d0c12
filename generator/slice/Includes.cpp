#include "slice/Includes.h"

#include "slice/Paths.h"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace devhdr {
namespace {

/// Whether a header's name means the same in our text as in the source's.
bool isPlain(std::string_view name) {
  return std::ranges::none_of(name,
                              [](unsigned char c) {
                                return c < ' ' || c == '\\' || c == '"' ||
                                       c == '\'' || c == '?' || c == '*';
                              }) &&
         name.find("//") == std::string_view::npos;
}

std::string_view nameIn(std::string_view operand) {
  return operand.substr(1, operand.size() - 2);
}

bool isReserved(std::string_view name) { return name.starts_with('_'); }

/// A test with a path that leads somewhere only from the stand-ins' folder.
std::string lacksStandIns(const Index &index) {
  for (size_t number = 0; number < index.fileCount(); ++number)
    if (const Index::File file = index.file(number); file.is(format::IsCxx) &&
                                                     file.is(format::IsEntry) &&
                                                     file.is(format::IsCut))
      return std::string("!__has_include(<../")
                 .append(format::standInFolder)
                 .append("../")
                 .append(file.path) +
             ">)";
  return "";
}

bool isForeign(const Index &index, std::string_view name, bool mayBeCall) {
  const std::string start = "#define " + std::string(name);
  const std::string_view lines = index.macros().lookUp(name).value_or("");
  for (size_t at = 0; (at = lines.find(start, at)) != std::string_view::npos;)
    if (at += start.size(); mayBeCall || !lines.substr(at).starts_with('('))
      return true;
  return index.isCompilerMacro(name);
}

bool forwards(const SourceFile *file) {
  return file->text.find("include_next") != std::string_view::npos;
}

} // namespace

Includes::Includes(const Index &index, const Program &program,
                   const Files &disk, Findings &findings)
    : index(index), program(program), disk(disk), findings(findings),
      searchPath(index, program, disk),
      computed(findings, [&index](std::string_view name, bool mayBeCall) {
        return isForeign(index, name, mayBeCall);
      }) {
  for (const SourceFile &source : program.sources)
    searchPath.count(source.text.size(), source.path);
  scanCommandLine();
  for (const SourceFile &source : program.sources)
    addFile(source, 0);
  followAll();
}

void Includes::scanCommandLine() {
  const auto scan = [&](std::string directive) {
    // Clang ends a macro at a line break.
    directive.resize(
        std::min(directive.find_first_of("\r\n"), directive.size()));
    searchPath.count(directive.size(), commandLine.path);
    findings.scan(commandLine.path,
                  directives.emplace_back(std::move(directive)));
  };
  for (const std::string &define : program.defines) {
    const size_t start = define.find_first_not_of(" \t");
    if (start == std::string::npos ||
        (Lexer(define).next().kind != Token::Kind::Identifier &&
         static_cast<unsigned char>(define[start]) < 128))
      throw Error("'-D" + define + "' does not start with a macro's name");
    const size_t equals = define.find('=');
    scan("#define " + define.substr(0, equals) + " " +
         (equals == std::string::npos ? "1" : define.substr(equals + 1)));
  }
  givenDefinitions = findings.definitions.size();
  for (const std::string &option : program.opaqueOptions)
    throw Unsliceable{{commandLine.path}, "'" + option + "' is not followed"};
  for (const std::string &file : program.forcedIncludes)
    scan("#include \"" + file + "\"");
}

void Includes::addFile(const SourceFile &file, std::uint32_t from) {
  const auto [entry, isNew] = nodeNumbers.try_emplace(&file, nodes.size());
  edges.push_back({from, entry->second});
  if (!isNew)
    return;
  nodes.push_back(&file);
  if (from != 0 && !file.isOnDisk)
    searchPath.count(file.text.size(), file.path);
  findings.scan(file.path, file.text, entry->second);
}

void Includes::followAll() {
  std::vector<IncludeLine> computedLines;
  std::set<std::tuple<std::uint32_t, std::uint32_t, std::string_view, bool>>
      followed;
  size_t next = 0;
  size_t nextComputed = 0;
  // A file that one include brings in may define a macro that another uses, so
  // only a round that finds nothing new has the last word.
  while (true) {
    for (resume(); next < findings.includes.size(); resume()) {
      const IncludeLine line = findings.includes[next++];
      if (postpone(line))
        continue;
      if (!isHeaderName(line.operand))
        computedLines.push_back(line);
      else if (followed
                   .emplace(line.origin, line.branch, line.operand, line.isNext)
                   .second)
        follow(line, line.operand);
    }
    if (computedLines.empty())
      break;
    if (computed.update()) {
      nextComputed = 0;
      computedUnseen.clear();
    }
    if (nextComputed == computedLines.size())
      break;
    std::swap(unseen, computedUnseen);
    while (nextComputed < computedLines.size())
      followComputed(computedLines[nextComputed++]);
    std::swap(unseen, computedUnseen);
  }
  std::ranges::move(computedUnseen, std::back_inserter(unseen));
  for (const auto &[macro, lines] : postponed)
    for (const IncludeLine &line : lines)
      addUnseen(line, line.operand, "defined " + std::string(macro),
                "is presumably not read");
  if (findings.hasForeignMacro)
    for (const IncludeLine &line : computedLines)
      addUnseen(line, line.operand, "", "is computed");
}

bool Includes::postpone(const IncludeLine &line) {
  // Any further out would take time with the square of the depth.
  constexpr int mostLevels = 16;
  std::uint32_t branch = program.willRetry ? line.branch : 0;
  for (int level = 0; branch != 0 && level < mostLevels; ++level) {
    const std::string_view macro = findings.branches[branch].needs;
    // A compiler's or a runtime's own macros start otherwise, as features do.
    if (!macro.empty() && macro[0] >= 'A' && macro[0] <= 'Z' &&
        !defined.contains(macro) && !index.macros().lookUp(macro)) {
      postponed[macro].push_back(line);
      return true;
    }
    branch = findings.branches[branch].enclosing;
  }
  return false;
}

void Includes::resume() {
  while (program.willRetry && definitionsSeen < findings.definitions.size()) {
    const std::string_view macro =
        findings.words[findings.definitions[definitionsSeen++].name];
    defined.insert(macro);
    if (const auto lines = postponed.extract(macro))
      std::ranges::copy(lines.mapped(), std::back_inserter(findings.includes));
  }
}

bool Includes::isGiven(std::string_view macro) const {
  return std::ranges::any_of(
      std::span(findings.definitions).first(givenDefinitions),
      [&](const MacroDefinition &given) {
        return findings.words[given.name] == macro;
      });
}

void Includes::followComputed(const IncludeLine &line) {
  const auto &[operands, reservedNames] = computed.expand(line);
  if (operands.empty()) {
    // Only an option can then have made it a header's name. Outside all
    // conditionals one must have, so that no slice would ever be read.
    const Token first = Lexer(line.operand).next();
    const bool needsOption =
        line.branch != 0 && first.kind == Token::Kind::Identifier &&
        !hasForeignLetter(line.operand) && !computed.isDefined(first.text) &&
        !isForeign(index, first.text, true);
    addUnseen(line, line.operand,
              needsOption ? "defined " + std::string(first.text) : "",
              "is computed");
  }
  for (const std::string &operand : operands)
    follow(line, operand);
  for (const std::string &name : reservedNames)
    if (!isGiven(name))
      addUnseen(line, line.operand, "defined " + name, "is computed");
}

void Includes::follow(const IncludeLine &line, std::string_view operand) {
  constexpr size_t mostEdges = 1'000'000;
  if (edges.size() + unseen.size() > mostEdges)
    throw Unsliceable{UnseenInclude{line, "", ""}.place(),
                      "there are over a million ways to include a file"};
  const std::string name(nameIn(operand));
  const Lookup *lookup = nullptr;
  if (line.isNext)
    lookup = &searchPath.findAll(name);
  else if (operand.starts_with('<'))
    lookup = &searchPath.findAngled(name);
  else
    lookup = &searchPath.findQuoted(name, *nodes[line.origin]);
  take(*lookup, line);

  if (!lookup->problem.empty())
    addUnseen(line, operand, "", lookup->problem);
  else if (lookup->isEmpty())
    addMissing(line, operand);
  else if (line.isNext && !lookup->ours && !lookup->systemUses &&
           std::ranges::all_of(lookup->files, forwards))
    // The file itself would answer a test.
    addUnseen(line, operand, "", "is not found");
  else if (lookup->hidesLateFile)
    addUnseen(line, operand, lacksStandIns(index), "may not be ours");
}

void Includes::take(const Lookup &lookup, const IncludeLine &line) {
  const auto [entry, isNew] = nodeNumbers.try_emplace(&lookup, nodes.size());
  const std::uint32_t node = entry->second;
  edges.push_back({line.origin, node, line.branch});
  if (!isNew)
    return;
  nodes.push_back(nullptr);
  if (lookup.ours)
    ownFiles.insert(*lookup.ours);
  if (lookup.systemUses)
    systemUses.insert(*lookup.systemUses);
  for (const SourceFile *file : lookup.files)
    addFile(*file, node);
}

void Includes::addMissing(const IncludeLine &line, std::string_view operand) {
  std::string test = "__has_include(" + std::string(operand) + ")";
  bool canTest = isPlain(nameIn(operand));
  // Our header does not look beside the includer.
  if (const auto folder =
          disk.realFolder(std::string(folderOf(nodes[line.origin]->path)));
      folder && operand.starts_with('"') && !isAbsolute(nameIn(operand))) {
    const std::string path = inFolder(*folder, nameIn(operand));
    test += " || __has_include(\"" + path + "\")";
    canTest &= isPlain(path);
  }
  addUnseen(line, operand, canTest ? test : "", "is not found");
}

void Includes::addUnseen(const IncludeLine &line, std::string_view operand,
                         std::string test, const std::string &problem) {
  constexpr size_t longestShown = 200;
  unseen.push_back({line, std::move(test),
                    "the include " +
                        std::string(operand.substr(0, longestShown)) + " " +
                        problem});
}

std::set<std::string> Includes::testsForUnseenText() const {
  if (unseen.empty())
    return {};
  std::vector<bool> isDefinedBySource(findings.words.size());
  for (const MacroDefinition &definition :
       std::span(findings.definitions).subspan(givenDefinitions))
    isDefinedBySource[definition.name] = true;
  const Dictionary ours = index.macros();

  const auto trusts = [&](std::string_view macro, bool isDefined) {
    // A standard header may define any name, and ours read some of those.
    if (!index.isCompilerMacro(macro) &&
        (isReserved(macro) || !systemUses.empty()))
      return false;
    // A source may include our header after it has defined the macro.
    if (const auto word = findings.words.find(macro);
        word && isDefinedBySource[*word])
      return false;
    const std::string_view lines = ours.lookUp(macro).value_or("");
    if (isDefined)
      return lines.find("#define") == std::string_view::npos;
    return !findings.undefined.contains(macro) &&
           lines.find("#undef") == std::string_view::npos;
  };
  std::vector<bool> hasInclude(findings.branches.size());
  for (const IncludeLine &line : findings.includes)
    hasInclude[line.branch] = true;
  return testsForUnseen(
      unseen, edges, guardsOfBranches(findings, std::move(hasInclude), trusts));
}

const UnseenInclude *Includes::firstNeeded() const {
  const auto isNeeded = [&](const UnseenInclude &include) {
    const SourceFile *file = nodes[include.line.origin];
    return include.line.branch == 0 && isHeaderName(include.line.operand) &&
           include.test.starts_with("__has_include") &&
           (file == &commandLine ||
            std::ranges::any_of(program.sources, [&](const SourceFile &source) {
              return &source == file;
            }));
  };
  const auto found = std::ranges::find_if(unseen, isNeeded);
  return found == unseen.end() ? nullptr : &*found;
}

} // namespace devhdr
