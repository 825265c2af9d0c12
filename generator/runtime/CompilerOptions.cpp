#include "runtime/CompilerOptions.h"

#include <algorithm>
#include <array>

namespace devhdr {
namespace {

struct Option {
  std::string_view spelling;
  std::vector<std::string> Program::*values;
};

/// Each takes a value, joined to it or next. The first match counts. Those with
/// no member bring in text in ways that are not followed.
constexpr std::array known = {
    Option{"-D", &Program::defines},
    Option{"--define-macro", &Program::defines},
    Option{"-I", &Program::includeFolders},
    Option{"--include-directory-after", &Program::includeFolders},
    Option{"--include-directory", &Program::includeFolders},
    Option{"--include-path", &Program::includeFolders},
    Option{"-isystem-after", &Program::includeFolders},
    Option{"-isystem", &Program::includeFolders},
    Option{"-iquote", &Program::includeFolders},
    Option{"-idirafter", &Program::includeFolders},
    Option{"-cxx-isystem", &Program::includeFolders},
    Option{"-include-pch", nullptr},
    Option{"--include-", nullptr},
    Option{"-include", &Program::forcedIncludes},
    Option{"--include", &Program::forcedIncludes},
    Option{"-imacros", &Program::forcedIncludes},
    Option{"--imacros", &Program::forcedIncludes},
    Option{"@", nullptr},
    Option{"--config", nullptr},
    Option{"-Wp,", nullptr},
    Option{"-iwith", nullptr},
    Option{"-ivfsoverlay", nullptr},
    Option{"-vfsoverlay", nullptr},
    Option{"-remap-file", nullptr},
    Option{"-working-directory", nullptr},
    Option{"-fmodule-file", nullptr},
    Option{"-fms-compatibility", nullptr},
    Option{"-fms-extensions", nullptr},
};

/// Whether it only passes on the next argument.
bool forwards(std::string_view option) {
  return option == "-Xclang" || option == "-Xpreprocessor" ||
         option.starts_with("-Xarch_");
}

} // namespace

void readCompilerOptions(std::span<const std::string_view> options,
                         Program &program) {
  std::vector<std::string_view> list(options.begin(), options.end());
  std::erase_if(list, forwards);
  for (size_t at = 0; at < list.size(); ++at) {
    std::string_view value = list[at];
    const auto *option = std::ranges::find_if(known, [&](const Option &each) {
      return value.starts_with(each.spelling);
    });
    if (option == known.end())
      continue;
    if (option->values == nullptr) {
      program.opaqueOptions.emplace_back(value);
      continue;
    }
    value.remove_prefix(option->spelling.size());
    if (value.empty() && ++at == list.size())
      throw Error(std::string(option->spelling) + " needs a value");
    if (value.empty())
      value = list[at];
    else if (value.starts_with('=') && option->spelling.starts_with("--"))
      value.remove_prefix(1);
    (program.*option->values).emplace_back(value);
  }
}

} // namespace devhdr
