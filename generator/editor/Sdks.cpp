#include "editor/Sdks.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <sstream>

namespace devhdr {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

std::string valueOfVariable(const std::string &name) {
  const char *value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

/// The folder above the one that really holds `program`.
fs::path prefixOf(const fs::path &program) {
  std::error_code ignored;
  return fs::canonical(program, ignored).parent_path().parent_path();
}

Paths givenByOption(const Sdk &sdk,
                    const std::vector<CompileCommand> &commands) {
  Paths folders;
  for (const CompileCommand &command : commands)
    for (const std::string &argument : command.arguments)
      if (argument.starts_with(sdk.option))
        folders.push_back(fs::path(command.folder) /
                          argument.substr(sdk.option.size()));
  return folders;
}

/// Where the project's compiler is, and what the environment names.
Paths unknownToClang(const Sdk &sdk,
                     const std::vector<CompileCommand> &commands) {
  Paths folders;
  for (const CompileCommand &command : commands)
    if (const fs::path compiler = command.arguments.at(0);
        compiler.is_absolute() &&
        std::ranges::count(sdk.programs, compiler.filename().native()) != 0)
      folders.push_back(prefixOf(compiler));
  for (const std::string &variable : sdk.variables)
    folders.emplace_back(valueOfVariable(variable));
  return folders;
}

Paths searchedByClang(const Sdk &sdk) {
  Paths folders(sdk.folders.begin(), sdk.folders.end());
  std::istringstream path(valueOfVariable("PATH"));
  for (std::string folder; std::getline(path, folder, ':');)
    for (const std::string &program : sdk.programs)
      folders.push_back(prefixOf(fs::path(folder) / program));
  return folders;
}

} // namespace

std::optional<std::vector<std::string>>
findSdk(const Sdk &sdk, const std::vector<CompileCommand> &commands) {
  const auto holdsIt = [&](const fs::path &folder) {
    std::error_code ignored;
    return !folder.empty() && fs::exists(folder / sdk.probe, ignored);
  };
  // Given the option, Clang looks nowhere else.
  const Paths given = givenByOption(sdk, commands);
  if (given.empty())
    for (const fs::path &folder : unknownToClang(sdk, commands))
      if (holdsIt(folder))
        return {{sdk.option + fs::absolute(folder).native()}};
  if (std::ranges::any_of(given.empty() ? searchedByClang(sdk) : given,
                          holdsIt))
    return std::vector<std::string>{};
  return std::nullopt;
}

} // namespace devhdr
