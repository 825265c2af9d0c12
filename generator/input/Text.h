#pragma once

#include "support/Error.h"

#include <string>

namespace devhdr {

/// The line and column of the byte at `offset`.
Place placeAt(const std::string &file, std::string_view text, size_t offset);

/// `bytes` with LF line ends and no byte-order mark.
std::string cleanText(std::string_view bytes);

/// `text` without the blanks that editors add or strip: those at the end of
/// each line, and empty lines at its end. Each line ends in a line break.
std::string trimLineEnds(std::string_view text);

/// The bytes at `path`; none unless it is a regular file that can be read.
std::string bytesIfAny(const std::string &path);

/// Reads a user's text file, or standard input for "-", as clean UTF-8.
std::string readText(const std::string &path);

} // namespace devhdr
