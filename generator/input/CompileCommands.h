#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace devhdr {

/// An entry of a project's compile database.
struct CompileCommand {
  std::string folder;
  std::string file;
  std::vector<std::string> arguments;
};

/// The compile database that clangd takes for the files in `folder`, or none.
std::vector<CompileCommand> loadCompileCommands(std::filesystem::path folder);

} // namespace devhdr
