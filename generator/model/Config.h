#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace devhdr {

/// The configuration file for OpenCL, which follows the profile.
inline constexpr const char *clangConfigFile = "clang.cfg";
inline constexpr std::string_view configSuffix = ".cfg";
/// What Clang replaces with the folder of the configuration file that it reads.
inline constexpr std::string_view configFolder = "<CFGDIR>";

struct ClangArguments {
  std::vector<std::string> flags;
  /// Each stands after -mllvm.
  std::vector<std::string> llvmFlags;

  /// Both lists, for the driver.
  [[nodiscard]] std::vector<std::string> joined() const {
    std::vector<std::string> all = flags;
    for (const std::string &flag : llvmFlags)
      all.insert(all.end(), {"-mllvm", flag});
    return all;
  }
};

/// A configuration file: the options of a compile that reads `header`.
struct Config {
  std::string file;
  std::string header;
  ClangArguments arguments;
};

/// One meaning of another compiler's option. tablegen/devhdr/configs.td
/// explains the members.
struct OptionMeaning {
  static constexpr std::string_view anyValue = "$value";

  std::vector<std::string> spellings;
  std::string value;
  std::string onlyWith;
  std::vector<std::string> implies;
  bool repeats = false;
  std::string refusal;
  ClangArguments arguments;

  [[nodiscard]] const std::string &name() const { return spellings.at(0); }
};

} // namespace devhdr
