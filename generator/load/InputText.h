#pragma once

#include <string>

namespace devhdr {

/// `bytes` with LF line ends and no byte-order mark.
std::string cleanText(std::string_view bytes);

/// Reads a user's text file, or standard input for "-", as clean UTF-8.
std::string readText(const std::string &path);

} // namespace devhdr
