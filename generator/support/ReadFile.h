#pragma once

#include <cstdio>
#include <optional>
#include <string>

namespace devhdr {

/// Gives nothing once it has read more than `limit` bytes, so a device or an
/// endless pipe ends too. Throws Error, at `path`, if reading fails.
std::optional<std::string> readFile(const std::string &path, size_t limit);
/// The same for a file that is open, such as `stdin`.
std::optional<std::string> readFile(std::FILE *file, const std::string &path,
                                    size_t limit);

} // namespace devhdr
