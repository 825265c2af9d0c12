#pragma once

#include "cli/OutputFiles.h"

namespace devhdr {

/// A rule for Make or Ninja that says `targets` depend on `sources`.
SideFile makeDepfile(const std::string &path,
                     const std::vector<std::string> &targets,
                     const std::set<std::string> &sources);

/// Some characters have no spelling that both tools read, so the rule names
/// such a source by a symbolic link in a folder beside it. This makes the
/// links.
void linkOddSources(const std::string &path,
                    const std::set<std::string> &sources);

} // namespace devhdr
