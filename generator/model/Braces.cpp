#include "model/Braces.h"

#include <algorithm>
#include <iterator>

namespace devhdr {
namespace {

constexpr size_t maxNamesInPattern = 10000;

/// The alternatives of the brace at `open`, and the position after its match.
std::pair<std::vector<std::string>, size_t>
splitAlternatives(const std::string &pattern, size_t open, const Place &place) {
  std::vector<std::string> alternatives(1);
  int depth = 0;
  for (size_t i = open + 1; i < pattern.size(); ++i) {
    const char c = pattern[i];
    if (c == '}' && depth-- == 0)
      return {alternatives, i + 1};
    depth += c == '{' ? 1 : 0;
    if (c == ',' && depth == 0)
      alternatives.emplace_back();
    else
      alternatives.back() += c;
  }
  throw Error(place, "'" + pattern + "' has a '{' that is not closed");
}

} // namespace

std::vector<std::string> expandBraces(const std::string &pattern,
                                      const Place &place) {
  const size_t open = pattern.find('{');
  if (open == std::string::npos)
    return {pattern};
  const auto [alternatives, end] = splitAlternatives(pattern, open, place);
  std::vector<std::string> names;
  for (const std::string &alternative : alternatives) {
    std::string chosen = pattern;
    chosen.replace(open, end - open, alternative);
    std::ranges::move(expandBraces(chosen, place), std::back_inserter(names));
    if (names.size() > maxNamesInPattern)
      throw Error(place, "a pattern may stand for at most " +
                             std::to_string(maxNamesInPattern) + " names");
  }
  return names;
}

} // namespace devhdr
