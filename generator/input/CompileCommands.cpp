#include "input/CompileCommands.h"

#include "input/Text.h"
#include "support/ReadFile.h"

#include <llvm/Support/CommandLine.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/StringSaver.h>

#include <algorithm>

namespace devhdr {

// llvm::json looks for this name.
// NOLINTNEXTLINE(misc-use-internal-linkage,readability-identifier-naming)
bool fromJSON(const llvm::json::Value &value, CompileCommand &command,
              llvm::json::Path path) {
  llvm::json::ObjectMapper entry(value, path);
  std::string line;
  if (!entry || !entry.map("directory", command.folder) ||
      !entry.map("file", command.file) || !entry.mapOptional("command", line) ||
      !entry.mapOptional("arguments", command.arguments))
    return false;
  if (command.arguments.empty()) {
    llvm::BumpPtrAllocator memory;
    llvm::StringSaver saver(memory);
    llvm::SmallVector<const char *> words;
    llvm::cl::TokenizeGNUCommandLine(line, saver, words);
    command.arguments.assign(words.begin(), words.end());
  }
  if (command.arguments.empty())
    path.report("expected a command");
  return !command.arguments.empty();
}

namespace {

/// The parser would overflow its stack. A database has three levels.
bool isNestedAbsurdly(std::string_view json) {
  constexpr int deepest = 100;
  int depth = 0;
  bool isInString = false;
  for (size_t at = 0; at < json.size() && depth <= deepest; ++at)
    if (json[at] == '"')
      isInString = !isInString;
    else if (isInString)
      at += json[at] == '\\' ? 1 : 0;
    else if (json[at] == '[' || json[at] == '{')
      ++depth;
    else if (json[at] == ']' || json[at] == '}')
      --depth;
  return depth > deepest;
}

std::vector<CompileCommand> readDatabase(const std::string &file) {
  constexpr size_t mostBytes = size_t{1} << 30;
  const std::string text = cleanText(readFile(file, mostBytes));
  std::string problem = "it is nested too deeply";
  if (!isNestedAbsurdly(text)) {
    auto commands = llvm::json::parse<std::vector<CompileCommand>>(text);
    if (commands)
      return std::move(*commands);
    problem = llvm::toString(commands.takeError());
  }
  llvm::errs() << file
               << ": warning: the compile database is ignored: " << problem
               << "\n";
  return {};
}

} // namespace

std::vector<CompileCommand> loadCompileCommands(std::filesystem::path folder) {
  for (;; folder = folder.parent_path()) {
    for (const char *name :
         {"compile_commands.json", "build/compile_commands.json"})
      if (std::error_code ignored; is_regular_file(folder / name, ignored))
        return readDatabase(folder / name);
    if (!folder.has_relative_path())
      return {};
  }
}

} // namespace devhdr
