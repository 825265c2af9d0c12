#include "emit/BuildFiles.h"

namespace devhdr {
namespace {

/// Clang splits a configuration file as a shell does, but lets a backslash
/// escape anything, inside quotes too.
std::string configWord(const std::string &argument) {
  std::string word;
  for (const char c : argument) {
    if (std::string_view(" \t\"'\\#").find(c) != std::string_view::npos)
      word += '\\';
    word += c;
  }
  return word;
}

} // namespace

std::string emitClangConfig(const Model &model,
                            const std::vector<std::string> &flags) {
  std::string text = "# Use it with clang --config=FILE.\n"
                     "-isystem <CFGDIR>\n";
  for (const std::string &flag : flags)
    text += configWord(flag) + "\n";
  const Condition readsConfig = Condition::atLeast(clangMacro, 16);
  if (model.device && model.needsExtraHeader(model.facts(), readsConfig))
    text +=
        "-include <CFGDIR>/" + model.header(Header::Role::Extra).file + "\n";
  return text;
}

} // namespace devhdr
