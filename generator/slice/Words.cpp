#include "slice/Words.h"

#include <algorithm>

namespace devhdr {
namespace {

/// Takes one more character into a hash of 16 bits.
std::uint16_t extend(std::uint16_t hash, char c) {
  return (hash + static_cast<unsigned char>(c)) * 40503U;
}

} // namespace

void Words::add(std::string_view word) {
  if (!set.insert(word).second)
    return;
  ordered.push_back(word);
  std::uint16_t hash = 0;
  for (const char c : word)
    prefixes[hash = extend(hash, c)] = true;
  ends[hash] = true;
}

bool Words::canSpell(std::string_view name) const {
  constexpr size_t longestName = 255;
  if (name.size() > longestName)
    return true;
  std::bitset<longestName + 1> spelled = 1;
  size_t furthest = 0;
  for (size_t start = 0; start <= furthest && start < name.size(); ++start) {
    if (!spelled[start])
      continue;
    const auto reach = [&](size_t end) {
      spelled[end] = true;
      furthest = std::max(furthest, end);
    };
    if (name[start] >= '0' && name[start] <= '9')
      reach(start + 1);
    std::uint16_t hash = 0;
    for (size_t end = start + 1; end <= name.size(); ++end) {
      hash = extend(hash, name[end - 1]);
      if (!prefixes[hash])
        break;
      if (ends[hash] && !spelled[end] &&
          contains(name.substr(start, end - start)))
        reach(end);
    }
  }
  return furthest == name.size();
}

void Pastes::add(Run run) {
  // Past this, trying each run costs more than it saves.
  constexpr size_t mostRuns = 256;
  anything |= runs.size() == mostRuns;
  if (!anything)
    runs.insert(std::move(run));
}

bool Pastes::mayProduce(std::string_view name) const {
  return anything || std::ranges::any_of(runs, [&](const Run &run) {
           if (run.first)
             return run.last ? name == run.text : name.starts_with(run.text);
           return run.last ? name.ends_with(run.text)
                           : name.find(run.text) != std::string_view::npos;
         });
}

} // namespace devhdr
