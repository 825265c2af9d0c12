#pragma once

#include "input/CompileCommands.h"
#include "model/EditorSetup.h"

#include <filesystem>

namespace devhdr {

/// Where the headers go, inside the project.
inline constexpr const char *editorFolder = ".devhdr";

struct EditorProject {
  /// It is absolute: clangd has no word for the folder of its configuration.
  std::filesystem::path folder;
  std::vector<CompileCommand> commands;
  bool mayUseSdk = true;
  /// Those of the profile, if there is one.
  std::optional<std::vector<std::string>> deviceFlags;
};

/// The text of `.clangd`.
std::string configureClangd(const EditorSetup &setup,
                            const EditorProject &project);

} // namespace devhdr
