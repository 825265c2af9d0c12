#include "cli/Commands.h"
#include "cli/OutputFiles.h"
#include "cli/Seal.h"
#include "editor/ClangdConfig.h"
#include "editor/ReadingHeaders.h"
#include "input/CompileCommands.h"
#include "input/Text.h"
#include "select/Flags.h"

#include <llvm/Support/JSON.h>

namespace devhdr {
namespace {

namespace fs = std::filesystem;

/// A seal for this name starts with `#`, as a comment in YAML does.
constexpr const char *sealName = "clangd.cfg";

/// An editor may have tidied it.
bool isOurConfig(std::string_view bytes) {
  const std::string text = trimLineEnds(cleanText(bytes));
  return text == "\n" || isSealed(sealName, text);
}

fs::path projectFolder(const std::string &given) {
  if (given.empty())
    throw UsageError("the folder's name is empty");
  const fs::path folder = fs::weakly_canonical(fs::absolute(given));
  if (fs::exists(folder) && !fs::is_directory(folder))
    throw Error({given}, "this is not a folder");
  if (!llvm::json::isUTF8(folder.native()) ||
      std::ranges::any_of(folder.native(), [](unsigned char c) {
        return c < ' ' || c == '\\' || c == '"';
      }))
    throw Error({given},
                "clangd cannot be set up here: the path has a backslash, a "
                "double quote or a control character, or is not UTF-8");
  return folder;
}

} // namespace

int runEditor(const CommandLine &commandLine) {
  cl::opt<std::string> given(cl::Positional, cl::desc("[FOLDER]"),
                             cl::init("."));
  ProfileOptions defs;
  cl::opt<bool> noSdk(
      "no-sdk",
      cl::desc("Use our HIP and CUDA headers even where an SDK is installed"));
  commandLine.parse();

  const fs::path folder = projectFolder(given);
  ProfileOptions::Loaded loaded = defs.load(Texts::WithHelp);
  const EditorSetup &setup = loaded.editor;
  const EditorProject project{
      .folder = folder,
      .commands = loadCompileCommands(folder),
      .mayUseSdk = !noSdk,
      .deviceFlags = loaded.device
                         ? std::optional(compilerFlags(loaded.model.features,
                                                       *loaded.device, false))
                         : std::nullopt};
  const std::string config = configureClangd(setup, project);

  std::vector<OutputFile> files = readingHeaders(
      std::move(loaded.model), loaded.device, loaded.manual, setup.sdkInUse);
  files.push_back({".gitignore", "*\n"});

  const fs::path clangd = folder / ".clangd";
  const std::string existing = bytesIfAny(clangd);
  const fs::file_status status = fs::symlink_status(clangd);
  const bool mayWrite =
      !fs::exists(status) ||
      (fs::is_regular_file(status) &&
       existing.size() == fs::file_size(clangd) && isOurConfig(existing));
  OutputOptions options{.inputs = loaded.filesRead};
  if (mayWrite)
    options.sideFiles.push_back({clangd, seal(sealName, config), isOurConfig});
  writeFolder(folder / editorFolder, std::move(files), options);

  if (mayWrite ||
      trimLineEnds(cleanText(existing)).find(config) != std::string::npos) {
    llvm::outs() << "Set up " << folder.native()
                 << ". Restart clangd if it is running.\n";
    return 0;
  }
  llvm::errs()
      << clangd.native()
      << ": note: devhdr did not write this file, or it was edited, so "
         "it stays as it is. Add these lines at its end, in place of any that "
         "devhdr gave before:\n";
  // So that `>>` works on a file whose last line is not ended.
  llvm::outs() << (existing.empty() || existing.ends_with('\n') ? "" : "\n")
               << config;
  return 0;
}

} // namespace devhdr
