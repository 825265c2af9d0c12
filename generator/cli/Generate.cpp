#include "cli/Commands.h"
#include "cli/OutputFiles.h"
#include "emit/BuildFiles.h"
#include "emit/Header.h"
#include "select/Flags.h"
#include "select/Subset.h"

#include <llvm/Support/FileSystem.h>

#include <filesystem>

namespace devhdr {
namespace {

std::vector<OutputFile> render(const Model &model,
                               const std::filesystem::path &folder) {
  std::vector<OutputFile> files;
  files.reserve(model.headers.size() + 1);
  for (const Header &header : model.headers)
    files.push_back({folder / header.file, emitHeader(model, header)});
  files.push_back(
      {folder / clangConfigFile,
       emitClangConfig(model, model.device ? compilerFlags(model.features,
                                                           *model.device, false)
                                           : std::vector<std::string>{})});
  return files;
}

std::vector<std::string> trimmed(const cl::list<std::string> &names) {
  std::vector<std::string> list;
  for (const llvm::StringRef name : names)
    if (!name.trim().empty())
      list.push_back(name.trim().str());
  if (list.empty())
    throw UsageError("--only needs at least one name");
  return list;
}

int reportStale(const std::vector<OutputFile> &files) {
  int status = 0;
  for (const OutputFile &file : files)
    if (!file.isUpToDate()) {
      llvm::errs() << file.path << ": error: the file is stale or missing\n";
      status = 1;
    }
  return status;
}

void protectInputs(const std::vector<OutputFile> &files,
                   const std::set<std::string> &inputs) {
  std::set<std::filesystem::path> taken(inputs.begin(), inputs.end());
  for (const OutputFile &file : files)
    if (std::error_code ignored;
        !taken
             .insert(std::filesystem::weakly_canonical(
                 std::filesystem::absolute(file.path), ignored))
             .second &&
        !ignored)
      throw Error({file.path},
                  "writing this file would replace an input or another output");
}

} // namespace

int runGenerate(const CommandLine &commandLine) {
  cl::opt<std::string> folder(
      "o", cl::Required, cl::value_desc("DIR"),
      cl::desc("The output folder; unchanged files keep their time stamps"));
  ProfileOptions defs;
  cl::list<std::string> only(
      "only", cl::CommaSeparated, cl::value_desc("NAME,..."),
      cl::desc("Write just these functions and what they need"));
  cl::opt<std::string> depfile(
      "depfile", cl::value_desc("FILE"),
      cl::desc("Write a Make rule that lists the .td files read"));
  cl::opt<std::string> depfileTarget(
      "depfile-target", cl::value_desc("NAME"),
      cl::desc("That rule's target, instead of the output files"));
  cl::opt<bool> check(
      "check", cl::desc("Write nothing; exit with 1 if the output is stale"));
  commandLine.parse();
  if (folder.empty())
    throw UsageError("-o needs a folder");

  ProfileOptions::Loaded loaded = defs.load();
  if (loaded.device)
    loaded.model.specialise(*loaded.device);
  if (only.getNumOccurrences() != 0)
    keepOnly(loaded.model, trimmed(only));
  std::vector<OutputFile> files = render(loaded.model, folder.getValue());
  if (check)
    return reportStale(files);

  if (!depfile.empty()) {
    std::vector<std::string> targets{depfileTarget};
    if (depfileTarget.empty()) {
      targets.resize(files.size());
      std::ranges::transform(files, targets.begin(), &OutputFile::path);
    }
    files.push_back({depfile, emitDepfile(targets, loaded.filesRead)});
  }
  protectInputs(files, loaded.filesRead);
  writeChanged(files);
  return 0;
}

} // namespace devhdr
