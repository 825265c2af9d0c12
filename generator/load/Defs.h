#pragma once

#include "model/EditorSetup.h"
#include "model/KnownText.h"
#include "model/Manual.h"
#include "model/Model.h"

namespace devhdr {

/// Only a command that shows descriptions pays for reading them.
enum class Texts : std::uint8_t { WithoutHelp, WithHelp };

/// How much of the built-in defs a command needs. It gets all of them if the
/// user's files hold more than profiles.
enum class Extent : std::uint8_t { Profiles, OpenCL, Cxx, All };

struct LoadedDefs {
  Model model;
  /// The real paths of the user's files, included ones too.
  std::set<std::string> filesRead;
  KnownText known;
  /// What was read. With less than all, the built-in index has the rest.
  Extent extent = Extent::All;
  /// Both are empty unless the help was asked for.
  Manual manual{};
  EditorSetup editor{};
};

/// Reads the built-in defs and then `files` into a valid model. Some of
/// TableGen's own errors end the process with exit code 1.
LoadedDefs loadDefs(const std::vector<std::string> &files,
                    const std::vector<std::string> &includeFolders,
                    Texts texts = Texts::WithoutHelp,
                    Extent extent = Extent::All);

} // namespace devhdr
