#pragma once

#include <stdexcept>
#include <string>

namespace devhdr {

/// What the file name of one of our own defs starts with.
inline constexpr std::string_view builtInPrefix = "<devhdr>/";

/// Where in the user's input something stands. Line 0 means the whole file.
struct Place {
  std::string file;
  unsigned line = 0;
  unsigned column = 0;

  [[nodiscard]] bool isBuiltIn() const {
    return file.starts_with(builtInPrefix);
  }

  [[nodiscard]] std::string text() const {
    if (line == 0)
      return file;
    return file + ":" + std::to_string(line) + ":" + std::to_string(column);
  }
};

/// Bad input. `what()` is the whole diagnostic.
class Error : public std::runtime_error {
public:
  Error(const Place &place, const std::string &message)
      : std::runtime_error(place.text() + ": error: " + message) {}
  explicit Error(const std::string &message) : Error({"devhdr"}, message) {}
};

} // namespace devhdr
