#pragma once

#include "input/CompileCommands.h"
#include "model/EditorSetup.h"

namespace devhdr {

/// If the SDK is installed or one of `commands` names it, the flags that Clang
/// needs to find it too.
std::optional<std::vector<std::string>>
findSdk(const Sdk &sdk, const std::vector<CompileCommand> &commands);

} // namespace devhdr
