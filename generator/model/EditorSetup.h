#pragma once

#include "model/Condition.h"

#include <optional>
#include <string>
#include <vector>

namespace devhdr {

/// defs/help/editor.td explains the members of these two.
struct Sdk {
  std::string option;
  std::string probe;
  std::vector<std::string> variables;
  std::vector<std::string> programs;
  std::vector<std::string> folders;
};

/// How clangd reads one kind of file.
struct EditorMode {
  std::string suffix;
  std::string language;
  std::vector<std::string> witnesses;
  std::vector<std::string> signs;
  std::vector<std::string> flags;
  bool takesProfile = false;
  std::vector<std::string> flagsWithoutProfile;
  std::optional<Sdk> sdk;
  std::vector<std::string> flagsIfNoSdkIsFound;
  std::vector<std::string> flagsIfNoSdkIsWanted;
  std::vector<std::string> removed;
  bool hasStandardLibrary = true;
};

struct EditorSetup {
  std::vector<EditorMode> modes;
  /// Where our headers must declare nothing.
  Condition sdkInUse = Condition::never();
};

} // namespace devhdr
