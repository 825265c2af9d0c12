#include "editor/ClangdConfig.h"

#include "emit/BuildFiles.h"
#include "model/Names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

namespace devhdr {
namespace {

namespace fs = std::filesystem;

std::string yamlList(std::vector<std::string> words) {
  for (std::string &word : words)
    word = "'" + replaceAll(word, "'", "''") + "'";
  return fmt::format("[{}]", fmt::join(words, ", "));
}

std::vector<std::string> flagsOf(const EditorMode &mode,
                                 const EditorProject &project) {
  std::vector<std::string> flags = mode.flagsWithoutProfile;
  const auto add = [&](const std::vector<std::string> &more) {
    flags.insert(flags.end(), more.begin(), more.end());
  };
  if (mode.takesProfile && project.deviceFlags)
    flags = *project.deviceFlags;
  if (!mode.language.empty())
    flags.push_back("-x" + mode.language);
  add(mode.flags);
  add(project.mayUseSdk ? mode.flagsBesideSdk : mode.flagsWithoutSdk);
  if (project.mayUseSdk)
    for (const auto &[name, flag, probe] : mode.sdkVariables)
      if (const char *value = std::getenv(name.c_str());
          value != nullptr && *value != '\0')
        if (std::error_code ignored;
            fs::exists(fs::path(value) / probe, ignored))
          flags.push_back(flag + fs::absolute(value).native());
  return flags;
}

/// The modes for `suffix` that the project's commands show signs of.
std::vector<const EditorMode *> signalled(const EditorSetup &setup,
                                          const std::string &suffix,
                                          const std::string &commands) {
  std::vector<const EditorMode *> modes;
  for (const EditorMode &mode : setup.modes)
    if (mode.suffix == suffix &&
        std::ranges::any_of(mode.signs, [&](const std::string &sign) {
          return commands.find(sign) != std::string::npos;
        }))
      modes.push_back(&mode);
  return modes;
}

} // namespace

ClangdConfig configureClangd(const EditorSetup &setup,
                             const EditorProject &project) {
  ClangdConfig config;
  std::set<std::string> suffixes;
  for (const EditorMode &first : setup.modes) {
    if (!suffixes.insert(first.suffix).second)
      continue;
    const auto likely = signalled(setup, first.suffix, project.commands);
    const EditorMode &mode = likely.empty() ? first : *likely.front();
    const std::string file = mode.name + std::string(configSuffix);
    config.flagFiles.push_back(
        {file, emitConfig({file, "", {flagsOf(mode, project), {}}})});

    std::vector<std::string> added{
        "--config=" + (project.folder / editorFolder / file).native()};
    // In a project of both kinds, clangd's guess from the nearest file is best.
    if (!mode.language.empty() && likely.size() < 2)
      added.push_back("-x" + mode.language);
    config.yaml += fmt::format("---\nIf:\n  PathMatch: '.*\\.{}'\n"
                               "CompileFlags:\n  Add: {}\n",
                               mode.suffix, yamlList(added));
    if (!mode.removed.empty())
      config.yaml += "  Remove: " + yamlList(mode.removed) + "\n";
    if (!mode.suppressed.empty())
      config.yaml +=
          "Diagnostics:\n  Suppress: " + yamlList(mode.suppressed) + "\n";
    if (!mode.mayInsertIncludes)
      config.yaml +=
          "Completion:\n  HeaderInsertion: Never # From clangd 21 on\n";
  }
  // A header that is opened to be read does not compile alone.
  config.yaml += fmt::format("---\nIf:\n  PathMatch: '\\{}/.*'\n"
                             "Diagnostics:\n  Suppress: '*'\n",
                             editorFolder);
  return config;
}

} // namespace devhdr
