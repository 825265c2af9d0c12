#include "support/Spelling.h"

#include <algorithm>
#include <numeric>

namespace devhdr {
namespace {

size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : from) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i <= to.size(); ++i) {
      const size_t replaced = diagonal + (c == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

} // namespace

std::string foldName(std::string_view name) {
  std::string folded;
  for (const char c : name)
    if (c >= 'A' && c <= 'Z')
      folded += static_cast<char>(c - 'A' + 'a');
    else
      folded += c == '-' ? '_' : c;
  return folded;
}

std::string suggestionFor(const std::string &name,
                          const std::vector<std::string> &known) {
  const std::string typed = foldName(name);
  // Any typo that is close enough beats a name that only ends the same way.
  const size_t tolerance = std::max<size_t>(2, typed.size() / 3);
  size_t best = tolerance + 2;
  std::string hint;
  for (const std::string &candidate : known) {
    const std::string folded = foldName(candidate);
    size_t distance = editDistance(typed, folded);
    if (distance > tolerance)
      distance = tolerance + (folded.ends_with("_" + typed) ? 1 : 2);
    if (distance < best) {
      best = distance;
      hint = "; did you mean '" + candidate + "'?";
    }
  }
  return hint;
}

Error unknownName(std::string_view kind, const std::string &name,
                  const std::vector<std::string> &known, const Place &place) {
  return {place, "unknown " + std::string(kind) + " '" + name + "'" +
                     suggestionFor(name, known)};
}

} // namespace devhdr
