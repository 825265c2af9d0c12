#include "editor/ClangdConfig.h"

#include "editor/Sdks.h"
#include "emit/Text.h"
#include "support/Strings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace devhdr {
namespace {

using Flags = std::vector<std::string>;

std::string yamlList(const std::string &key, Flags words) {
  for (std::string &word : words)
    word = "'" + replaceAll(word, "'", "''") + "'";
  return wrapList("  " + key + ": [", words) + "]\n";
}

/// The project's commands that tell how it reads the files of `mode`.
std::vector<CompileCommand> witnessesOf(const EditorMode &mode,
                                        const EditorProject &project) {
  std::vector<CompileCommand> commands = project.commands;
  std::erase_if(commands, [&](const CompileCommand &command) {
    return std::ranges::none_of(mode.witnesses, [&](const std::string &suffix) {
      return command.file.ends_with("." + suffix);
    });
  });
  return commands;
}

/// The modes for the suffix of `first` that some command is of. One without
/// another's signs is of `first`.
std::vector<const EditorMode *>
modesInUse(const EditorSetup &setup, const EditorMode &first,
           const std::vector<CompileCommand> &commands) {
  std::set<const EditorMode *> modes;
  for (const CompileCommand &command : commands) {
    const std::string line =
        fmt::format("{} {}", fmt::join(command.arguments, " "), command.file);
    const auto other =
        std::ranges::find_if(setup.modes, [&](const EditorMode &mode) {
          return mode.suffix == first.suffix &&
                 std::ranges::any_of(mode.signs, [&](const std::string &sign) {
                   return line.find(sign) != std::string::npos;
                 });
        });
    modes.insert(other == setup.modes.end() ? &first : &*other);
  }
  if (modes.empty())
    return {&first};
  return {modes.begin(), modes.end()};
}

Flags sdkFlags(const std::vector<const EditorMode *> &modes,
               const std::vector<CompileCommand> &commands,
               const EditorProject &project) {
  if (!project.mayUseSdk)
    return modes.front()->flagsIfNoSdkIsWanted;
  for (const EditorMode *mode : modes)
    if (mode->sdk)
      if (const auto flags = findSdk(*mode->sdk, commands))
        return *flags;
  return modes.front()->flagsIfNoSdkIsFound;
}

std::string fragmentFor(const EditorSetup &setup, const EditorMode &first,
                        const EditorProject &project) {
  const std::vector<CompileCommand> commands = witnessesOf(first, project);
  const auto modes = modesInUse(setup, first, commands);
  const EditorMode &mode = *modes.front();

  Flags flags = mode.takesProfile && project.deviceFlags
                    ? *project.deviceFlags
                    : mode.flagsWithoutProfile;
  std::ranges::copy(sdkFlags(modes, commands, project),
                    std::back_inserter(flags));
  // In a project of both kinds, clangd's guess from the nearest file is best.
  if (!mode.language.empty() && modes.size() == 1)
    flags.push_back("-x" + mode.language);
  std::ranges::copy(mode.flags, std::back_inserter(flags));
  for (std::string &flag : flags)
    flag =
        replaceAll(flag, "$headers", (project.folder / editorFolder).native());

  std::string text =
      fmt::format("---\nIf:\n  PathMatch: '.*\\.{}'\nCompileFlags:\n{}",
                  mode.suffix, yamlList("Add", flags));
  if (!mode.removed.empty())
    text += yamlList("Remove", mode.removed);
  if (!mode.hasStandardLibrary)
    text += "Index:\n  StandardLibrary: No\n"
            "Completion:\n  HeaderInsertion: Never # From clangd 21 on\n";
  return text;
}

} // namespace

std::string configureClangd(const EditorSetup &setup,
                            const EditorProject &project) {
  std::string text;
  std::set<std::string> suffixes;
  for (const EditorMode &mode : setup.modes)
    if (suffixes.insert(mode.suffix).second)
      text += fragmentFor(setup, mode, project);
  // A header that is opened to be read does not compile alone.
  return text + fmt::format("---\nIf:\n  PathMatch: '\\{}/.*'\n"
                            "Diagnostics:\n  Suppress: '*'\n",
                            editorFolder);
}

} // namespace devhdr
