#pragma once

#include "model/Condition.h"

#include <string>
#include <vector>

namespace devhdr {

/// How clangd reads one kind of file. defs/help/editor.td explains the members.
struct EditorMode {
  struct SdkVariable {
    std::string name;
    std::string flag;
    std::string probe;
  };

  std::string name;
  std::string suffix;
  std::string language;
  std::vector<std::string> signs;
  bool takesProfile = false;
  std::vector<std::string> flagsWithoutProfile;
  std::vector<std::string> flags;
  std::vector<std::string> flagsBesideSdk;
  std::vector<std::string> flagsWithoutSdk;
  std::vector<SdkVariable> sdkVariables;
  std::vector<std::string> removed;
  std::vector<std::string> suppressed;
  bool mayInsertIncludes = true;
};

struct EditorSetup {
  std::vector<EditorMode> modes;
  /// Where our headers must declare nothing.
  Condition sdkInUse;
};

} // namespace devhdr
