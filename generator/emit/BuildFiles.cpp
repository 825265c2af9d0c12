#include "emit/BuildFiles.h"

#include "model/Table.h"

#include <algorithm>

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

/// Most users of the universal headers need nothing beyond Clang's table, and
/// should not pay for it. Those who add built-ins do.
bool includesExtraHeader(const Model &model) {
  const Condition readsConfig = Condition::atLeast(clangMacro, 16);
  return model.hasDeviceOrUsersBuiltins() &&
         std::ranges::any_of(tableGaps(model), [&](const Condition &gap) {
           return !(gap.resolve(model.facts()) & readsConfig).isNever();
         });
}

} // namespace

std::string emitClangConfig(const Model &model,
                            const std::vector<std::string> &flags) {
  std::string text = "# Use it with clang --config=FILE.\n"
                     "-isystem <CFGDIR>\n";
  for (const std::string &flag : flags)
    text += configWord(flag) + "\n";
  if (includesExtraHeader(model))
    text +=
        "-include <CFGDIR>/" + model.header(Header::Role::Extra).file + "\n";
  return text;
}

std::string emitConfig(const Config &config) {
  std::string text = "# Use it with clang --config=FILE. Later options win.";
  for (const std::string &flag : config.arguments.flags)
    text += (flag.starts_with('-') || flag == config.arguments.flags.front()
                 ? "\n"
                 : " ") +
            configWord(flag);
  for (const std::string &flag : config.arguments.llvmFlags)
    text += "\n-mllvm " + configWord(flag);
  return text + "\n";
}

} // namespace devhdr
