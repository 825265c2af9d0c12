#pragma once

#include "support/Error.h"

#include <string>

namespace devhdr {

/// The line and column of the byte at `offset`.
Place placeAt(const std::string &file, std::string_view text, size_t offset);

/// `bytes` with LF line ends and no byte-order mark.
std::string cleanText(std::string_view bytes);

/// Reads a user's text file, or standard input for "-", as clean UTF-8.
std::string readText(const std::string &path);

} // namespace devhdr
