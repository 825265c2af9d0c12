#pragma once

#include <string>

namespace devhdr {

/// Reads a user's text file, or standard input for "-", as UTF-8 with LF line
/// ends and no byte-order mark.
std::string readText(const std::string &path);

} // namespace devhdr
