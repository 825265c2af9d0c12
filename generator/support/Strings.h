// For code that is part of the library, which has neither LLVM nor fmt.
#pragma once

#include <string>
#include <string_view>

namespace devhdr {

std::string join(const auto &words, std::string_view separator) {
  std::string text;
  for (const std::string &word : words)
    text.append(text.empty() ? "" : separator).append(word);
  return text;
}

inline std::string replaceAll(std::string text, std::string_view from,
                              std::string_view to) {
  for (size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

} // namespace devhdr
