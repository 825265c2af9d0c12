#include "slice/Slice.h"
#include "cli/Commands.h"
#include "cli/OutputFiles.h"
#include "index/BuiltIn.h"
#include "index/File.h"

namespace devhdr {

int runSlice(const CommandLine &commandLine) {
  cl::list<std::string> sources(cl::Positional, cl::OneOrMore,
                                cl::desc("SOURCE..."));
  cl::opt<std::string> folder(
      "o", cl::Required, cl::value_desc("DIR"),
      cl::desc("The output folder; unchanged files keep their time stamps"));
  cl::list<std::string> includeFolders(
      "I", cl::Prefix, cl::value_desc("DIR"),
      cl::desc("A folder in which the compiler will look for includes"));
  cl::list<std::string> defines(
      "D", cl::Prefix, cl::value_desc("NAME[=VALUE]"),
      cl::desc("A macro that the compiler will be given"));
  cl::opt<std::string> indexFile(
      "index", cl::value_desc("FILE"),
      cl::desc("Slice the headers for which 'generate --index' wrote this"));
  cl::opt<bool> force("force",
                      cl::desc("Replace files that devhdr did not write"));
  commandLine.parse();
  if (folder.empty())
    throw UsageError("-o needs a folder");

  const DiskFiles disk;
  std::string indexBytes;
  Index index = builtInIndex();
  if (indexFile.getNumOccurrences() != 0) {
    constexpr size_t largestIndex = size_t{256} << 20;
    indexBytes = disk.read(indexFile, largestIndex);
    index = readIndexFile(indexBytes, indexFile);
  }

  Program program;
  program.includeFolders = includeFolders;
  program.defines = defines;
  std::vector<std::string> texts;
  texts.reserve(sources.size());
  size_t size = 0;
  for (const std::string &source : sources) {
    const bool isInput = source == "-";
    const std::string &text = texts.emplace_back(
        disk.read(isInput ? "/dev/stdin" : source, largestProgram - size));
    program.sources.push_back({isInput ? "<stdin>" : source, text});
    requireWithinLimit(size += text.size(), source);
  }

  Slice result = slice(index, program, disk);
  if (!result.note.empty())
    llvm::errs() << result.note << "\n";
  writeFolder(folder, std::move(result.files),
              {.force = force, .inputs = {sources.begin(), sources.end()}});
  return 0;
}

} // namespace devhdr
