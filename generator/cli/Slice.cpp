#include "slice/Slice.h"
#include "cli/Commands.h"
#include "cli/LanguageOption.h"
#include "cli/OutputFiles.h"
#include "index/BuiltIn.h"
#include "index/File.h"
#include "slice/CompilerOptions.h"
#include "support/ReadFile.h"

#include <deque>

namespace devhdr {
namespace {

std::string readIndex(const std::string &path) {
  constexpr size_t largestIndex = size_t{256} << 20;
  std::string bytes = readFile(path, largestIndex);
  if (bytes.size() > largestIndex)
    throw Error({path}, "this is not an index: it is larger than 256 MiB");
  return bytes;
}

/// `texts` holds what the result points into.
std::vector<SourceFile> readSources(const std::vector<std::string> &paths,
                                    std::deque<std::string> &texts) {
  std::vector<SourceFile> sources;
  size_t room = largestProgram;
  for (const std::string &path : paths) {
    const std::string name = path == "-" ? "<stdin>" : path;
    std::string text =
        path == "-" ? readFile(stdin, name, room) : readFile(path, room);
    if (text.size() > room)
      refuseLargeProgram(name);
    room -= text.size();
    sources.push_back({name, texts.emplace_back(std::move(text)), path != "-"});
  }
  return sources;
}

} // namespace

int runSlice(const CommandLine &commandLine) {
  cl::list<std::string> sources(cl::Positional, cl::OneOrMore,
                                cl::desc("SOURCE... [-- COMPILER-OPTION...]"));
  cl::opt<std::string> folder(
      "o", cl::Required, cl::value_desc("DIR"),
      cl::desc("The output folder; unchanged files keep their time stamps"));
  cl::list<std::string> includeFolders(
      "I", cl::Prefix, cl::value_desc("DIR"),
      cl::desc("A folder in which the compiler will look for includes"));
  cl::list<std::string> defines(
      "D", cl::Prefix, cl::value_desc("NAME[=VALUE]"),
      cl::desc("A macro that the compiler will be given"));
  LanguageOption language;
  cl::opt<std::string> indexFile(
      "index", cl::value_desc("FILE"),
      cl::desc("Slice the headers for which 'generate --index' wrote this"));
  cl::opt<bool> force("force",
                      cl::desc("Replace files that devhdr did not write"));

  CommandLine ours = commandLine;
  const std::vector<std::string> compilerOptions = ours.takeAfterDashes();
  ours.parse();
  if (folder.empty())
    throw UsageError("-o needs a folder");

  Program program;
  // Our own -I also stands for -isystem and -iquote, so its order says nothing.
  for (const std::string &path : includeFolders)
    program.folders.push_back({path, SearchFolder::Group::Angled, false});
  program.defines = defines;
  program.language = language.get();
  try {
    readCompilerOptions(compilerOptions, program);
  } catch (const Error &error) {
    throw UsageError(error);
  }
  readEnvironment(program);

  std::string indexBytes;
  Index index = builtInIndex();
  if (indexFile.getNumOccurrences() != 0)
    index = readIndexFile(indexBytes = readIndex(indexFile), indexFile);
  std::deque<std::string> texts;
  program.sources = readSources(sources, texts);

  Slice result = slice(index, std::move(program), DiskFiles());
  for (const std::string &note : result.notes)
    llvm::errs() << note << "\n";
  writeFolder(folder, std::move(result.files),
              {.force = force, .inputs = {sources.begin(), sources.end()}});
  return 0;
}

} // namespace devhdr
