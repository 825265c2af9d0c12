#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace devhdr {

/// An identifier or a number, by its place among the Words.
using Word = std::uint32_t;

/// Numbers words in the order of their first appearance. It does not own their
/// text.
class Words {
public:
  Word add(std::string_view text);
  [[nodiscard]] std::optional<Word> find(std::string_view text) const;

  [[nodiscard]] size_t size() const { return texts.size(); }
  [[nodiscard]] auto begin() const { return texts.begin(); }
  [[nodiscard]] auto end() const { return texts.end(); }
  std::string_view operator[](Word word) const { return texts[word]; }

private:
  static constexpr Word vacant = ~Word{0};
  struct Slot {
    std::uint32_t hash = 0;
    Word word = vacant;
  };

  [[nodiscard]] size_t slotOf(std::string_view text, std::uint32_t hash) const;

  std::vector<std::string_view> texts;
  /// Every token of a program is looked up, and a standard set takes twice as
  /// long over that. The size is a power of two.
  std::vector<Slot> slots = std::vector<Slot>(512);
};

} // namespace devhdr
