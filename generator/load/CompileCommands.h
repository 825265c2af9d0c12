#pragma once

#include "editor/Setup.h"

#include <filesystem>

namespace devhdr {

/// The compile database that clangd takes for the files in `folder`, or none.
std::vector<CompileCommand> loadCompileCommands(std::filesystem::path folder);

} // namespace devhdr
