#include "cli/Commands.h"
#include "emit/Text.h"
#include "run/Names.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <map>

#include <unistd.h>

namespace devhdr {
namespace {

using Variables = std::map<std::string, std::string>;

/// The entries of a variable's list, but for any of an earlier `devhdr run`.
std::vector<std::string> othersIn(const char *variable, const char *separators,
                                  llvm::StringRef ours) {
  const char *value = std::getenv(variable);
  llvm::SmallVector<llvm::StringRef> entries;
  llvm::SplitString(value != nullptr ? value : "", entries, separators);
  llvm::erase_if(entries, [&](llvm::StringRef entry) {
    return llvm::sys::path::filename(entry) == ours;
  });
  return {entries.begin(), entries.end()};
}

/// Throws Error if the libraries cannot be used.
Variables variablesToSet() {
  llvm::SmallString<128> path(llvm::sys::fs::getMainExecutable("", nullptr));
  llvm::sys::path::remove_filename(path);
  llvm::sys::path::append(path, run::libraryFolder);
  llvm::sys::path::remove_dots(path, /*remove_dot_dot=*/true);
  const std::string folder(path);
  const std::string layer = folder + "/" + run::layerLibrary;
  std::string preload = folder + "/" + run::preloadLibrary;
  for (const std::string &library : {layer, preload})
    if (access(library.c_str(), R_OK) != 0)
      throw Error({library}, std::string("cannot read the library: ") +
                                 std::strerror(errno));
  if (folder.find_first_of(":;\n") != std::string::npos)
    throw Error({folder}, "a list of libraries cannot name a folder with a "
                          "colon, a semicolon or a line break");

  Variables variables;
  // A space would end the entry in LD_PRELOAD.
  if (folder.find(' ') != std::string::npos) {
    const char *searched = std::getenv("LD_LIBRARY_PATH");
    std::string &list = variables["LD_LIBRARY_PATH"];
    list = searched != nullptr ? searched : "";
    if (!llvm::is_contained(llvm::split(list, ':'), folder))
      list += (list.empty() ? "" : ":") + folder;
    preload = run::preloadLibrary;
  }
  // Ours go nearest to the runtime, so that the user's see what they saw.
  auto preloads = othersIn("LD_PRELOAD", ": ", run::preloadLibrary);
  preloads.push_back(preload);
  variables["LD_PRELOAD"] = llvm::join(preloads, ":");
  auto layers = othersIn("OPENCL_LAYERS", ":", run::layerLibrary);
  layers.insert(layers.begin(), layer);
  variables["OPENCL_LAYERS"] = llvm::join(layers, ":");
  return variables;
}

/// Returns only if the program does not start, with a shell's code for that.
int become(std::vector<const char *> program, const Variables &variables) {
  for (const auto &[name, value] : variables)
    setenv(name.c_str(), value.c_str(), 1);
  program.push_back(nullptr);
  execvp(program.front(), const_cast<char **>(program.data()));
  const int failure = errno;
  llvm::errs() << "devhdr: error: cannot run '" << program.front()
               << "': " << std::strerror(failure) << "\n";
  return failure == ENOENT ? 127 : 126;
}

} // namespace

int runRun(const CommandLine &commandLine) {
  enum class Format : std::uint8_t { Shell, Plain };
  cl::opt<Format> environment(
      "env", cl::ValueOptional,
      cl::desc("Print the variables, and run nothing"),
      cl::values(
          clEnumValN(Format::Shell, "", ""),
          clEnumValN(Format::Shell, "shell", "As export commands; the default"),
          clEnumValN(Format::Plain, "plain",
                     "As NAME=VALUE, for a container or CI")));
  cl::opt<bool> verbose(
      "verbose", cl::desc("Tell for each build whether it was sliced, or why "
                          "not, and how long it took"));
  const cl::list<std::string> usage(cl::Positional,
                                    cl::desc("-- PROGRAM [ARGUMENT...]"));

  // The parser must not see the program's words: it would read @FILE.
  const std::vector<const char *> &words = commandLine.arguments;
  const auto end =
      std::find_if(words.begin() + 1, words.end(), [](llvm::StringRef word) {
        return word == "--" || !word.starts_with("-");
      });
  CommandLine{{words.begin(), end}, commandLine.summary}.parse();
  const bool hasDashes = end != words.end() && llvm::StringRef(*end) == "--";
  const std::vector program(hasDashes ? end + 1 : end, words.end());
  const bool isPrinting = environment.getNumOccurrences() != 0;
  if (isPrinting != program.empty())
    throw UsageError("give either a program, as in 'devhdr run -- python "
                     "my_program.py', or --env");

  Variables variables;
  try {
    variables = variablesToSet();
  } catch (const Error &error) {
    if (isPrinting)
      throw;
    if (verbose)
      llvm::errs() << error.what() << "; nothing will be sliced\n";
  }
  if (verbose)
    variables[run::verboseVariable] = "1";
  if (!isPrinting)
    return become(program, variables);

  for (const auto &[name, value] : variables)
    if (environment == Format::Shell)
      llvm::outs() << "export " << name << "=" << shellWord(value) << "\n";
    else
      llvm::outs() << name << "=" << value << "\n";
  return 0;
}

} // namespace devhdr
