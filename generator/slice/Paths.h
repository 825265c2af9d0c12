// Paths as text. std::filesystem would take most of a slice's time over these.
#pragma once

#include <string>
#include <string_view>

namespace devhdr {

#ifdef _WIN32
inline constexpr std::string_view separators = "/\\";
#else
inline constexpr std::string_view separators = "/";
#endif

/// With the separator at its end, or empty.
inline std::string_view folderOf(std::string_view path) {
  return path.substr(0, path.find_last_of(separators) + 1);
}

inline std::string_view lastPartOf(std::string_view path) {
  return path.substr(folderOf(path).size());
}

bool isAbsolute(std::string_view path);

/// `name` if it is absolute.
std::string inFolder(std::string_view folder, std::string_view name);

/// Without `.`, `a/..` and doubled separators, whatever is on the disk.
std::string simplified(std::string_view path);

} // namespace devhdr
