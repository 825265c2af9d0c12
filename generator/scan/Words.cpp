#include "scan/Words.h"

#include <functional>
#include <utility>

namespace devhdr {
namespace {

std::uint32_t hashOf(std::string_view text) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>()(text));
}

} // namespace

size_t Words::slotOf(std::string_view text, std::uint32_t hash) const {
  for (size_t at = hash;; ++at) {
    at &= slots.size() - 1;
    const Slot &slot = slots[at];
    if (slot.word == vacant || (slot.hash == hash && texts[slot.word] == text))
      return at;
  }
}

Word Words::add(std::string_view text) {
  const std::uint32_t hash = hashOf(text);
  Slot &slot = slots[slotOf(text, hash)];
  if (slot.word != vacant)
    return slot.word;
  const auto word = static_cast<Word>(texts.size());
  slot = {hash, word};
  texts.push_back(text);
  if (2 * texts.size() > slots.size())
    for (const Slot &old :
         std::exchange(slots, std::vector<Slot>(4 * slots.size())))
      if (old.word != vacant)
        slots[slotOf(texts[old.word], old.hash)] = old;
  return word;
}

std::optional<Word> Words::find(std::string_view text) const {
  const Word word = slots[slotOf(text, hashOf(text))].word;
  return word == vacant ? std::nullopt : std::optional(word);
}

} // namespace devhdr
