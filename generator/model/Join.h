#pragma once

#include <string>
#include <string_view>

namespace devhdr {

/// For code that is part of the library, which has neither LLVM nor fmt.
std::string join(const auto &words, std::string_view separator) {
  std::string text;
  for (const std::string &word : words)
    text.append(text.empty() ? "" : separator).append(word);
  return text;
}

} // namespace devhdr
