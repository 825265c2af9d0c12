#pragma once

#include "editor/Setup.h"
#include "model/OutputFile.h"

#include <filesystem>
#include <optional>

namespace devhdr {

/// Where the headers go, inside the project.
inline constexpr const char *editorFolder = ".devhdr";

struct EditorProject {
  /// It is absolute: clangd has no word for the folder of its configuration.
  std::filesystem::path folder;
  /// The text of its compile database, if it has one.
  std::string commands;
  bool mayUseSdk = true;
  /// Those of the profile, if there is one.
  std::optional<std::vector<std::string>> deviceFlags;
};

struct ClangdConfig {
  /// The text of `.clangd`.
  std::string yaml;
  /// Clang reads these before a project's own flags, which therefore win.
  std::vector<OutputFile> flagFiles;
};

ClangdConfig configureClangd(const EditorSetup &setup,
                             const EditorProject &project);

} // namespace devhdr
