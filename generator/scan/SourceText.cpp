#include "scan/SourceText.h"

#include <algorithm>

namespace devhdr {
namespace {

constexpr size_t npos = std::string_view::npos;

/// What the trigraph at the start of `text` stands for, or 0.
char trigraphAt(std::string_view text) {
  constexpr std::string_view from = "=/'()!<>-";
  constexpr std::string_view to = "#\\^[]|{}~";
  if (text.size() < 3 || !text.starts_with("??"))
    return 0;
  const size_t which = from.find(text[2]);
  return which == npos ? '\0' : to[which];
}

/// The length of the blanks and line end that `text` starts with, or 0.
size_t lineEndAt(std::string_view text) {
  const size_t blanks = text.find_first_not_of(" \t\v\f");
  if (blanks == npos || (text[blanks] != '\n' && text[blanks] != '\r'))
    return 0;
  const std::string_view two = text.substr(blanks, 2);
  return blanks + (two == "\r\n" || two == "\n\r" ? 2 : 1);
}

} // namespace

bool hasForeignLetter(std::string_view text) {
  return std::ranges::any_of(text, [](unsigned char c) { return c > 127; });
}

bool hasTrigraph(std::string_view text) {
  for (size_t at = text.find("??"); at != npos; at = text.find("??", at + 1))
    if (trigraphAt(text.substr(at)) != 0)
      return true;
  return false;
}

SourceText::SourceText(std::string path, std::string_view original,
                       bool trigraphs)
    : file(std::move(path)), view(original) {
  const auto nextCandidate = [&](size_t from) {
    return trigraphs ? original.find_first_of("\\?", from)
                     : original.find('\\', from);
  };
  size_t copied = 0;
  for (size_t at = nextCandidate(0); at != npos; at = nextCandidate(at)) {
    const size_t start = at;
    const char replacement = trigraphAt(original.substr(at));
    const bool isBackslash = original[at] == '\\' || replacement == '\\';
    at += replacement != 0 ? 3 : 1;
    const size_t lineEnd = isBackslash ? lineEndAt(original.substr(at)) : 0;
    if (lineEnd == 0 && replacement == 0)
      continue;
    if (copied == 0)
      edited.reserve(original.size());
    edited += original.substr(copied, start - copied);
    (lineEnd != 0 ? splices : replacements).push_back(edited.size());
    if (lineEnd == 0)
      edited += replacement;
    copied = at += lineEnd;
  }
  if (copied != 0)
    view = edited += original.substr(copied);
}

bool SourceText::isEdited(std::string_view part) const {
  const size_t start = part.data() - view.data();
  const auto hasOneInside = [&](const std::vector<std::uint32_t> &offsets) {
    const auto first = std::ranges::upper_bound(offsets, start);
    return first != offsets.end() && *first < start + part.size();
  };
  return hasOneInside(splices) || hasOneInside(replacements);
}

Place SourceText::placeOf(const char *position) const {
  const std::string_view before = view.substr(0, position - view.data());
  const size_t lines =
      std::max(std::ranges::count(before, '\n'),
               std::ranges::count(before, '\r')) +
      (std::ranges::upper_bound(splices, before.size()) - splices.begin());
  const size_t lineStart = before.find_last_of("\r\n") + 1;
  return {file, static_cast<unsigned>(lines + 1),
          static_cast<unsigned>(before.size() - lineStart + 1)};
}

} // namespace devhdr
