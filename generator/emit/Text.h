#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace devhdr {

inline constexpr size_t lineWidth = 80;

/// `text` as `//` comment lines that nothing in it can end or extend.
std::string comment(std::string_view text);

/// `text` as a string literal, for C and for TableGen.
std::string stringLiteral(std::string_view text);

/// `text` as one word, for a POSIX shell.
std::string shellWord(const std::string &text);

/// `int a` or `int *a`; just the type if `name` is empty.
std::string declarator(const std::string &type, const std::string &name);

/// `head`, then `words` with commas, broken into lines of about 80 columns.
std::string wrapList(std::string head, const std::vector<std::string> &words);

} // namespace devhdr
