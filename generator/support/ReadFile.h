#pragma once

#include <cstdio>
#include <string>

namespace devhdr {

/// Stops once it has more than `limit` bytes, so a device or an
/// endless pipe ends too. Throws Error, at `path`, if reading fails.
std::string readFile(const std::string &path, size_t limit);
/// The same for a file that is open, such as `stdin`.
std::string readFile(std::FILE *file, const std::string &path, size_t limit);

} // namespace devhdr
