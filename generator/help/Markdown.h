// What the reference pages share.
#pragma once

#include "support/Strings.h"

#include <fmt/ranges.h>

#include <string>
#include <vector>

namespace devhdr {

inline std::string tableCell(const std::string &text) {
  return replaceAll(replaceAll(text, "|", "\\|"), "\n", " ");
}

inline std::string codeList(const std::vector<std::string> &names) {
  return names.empty() ? "" : fmt::format("`{}`", fmt::join(names, "`, `"));
}

inline std::string pageOpening(const std::string &title,
                               const std::string &command) {
  return fmt::format("# {}\n\nGenerated from the defs by `devhdr {} "
                     "--markdown`.\n",
                     title, command);
}

} // namespace devhdr
