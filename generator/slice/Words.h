// The words that a program has, and the names that pasting could make of them.
#pragma once

#include <bitset>
#include <cstdint>
#include <memory_resource>
#include <set>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace devhdr {

/// A set of identifiers and numbers. It does not own their text.
class Words {
public:
  void add(std::string_view word);
  [[nodiscard]] bool contains(std::string_view word) const {
    return set.contains(word);
  }
  /// In the order of their first appearance.
  [[nodiscard]] const std::vector<std::string_view> &list() const {
    return ordered;
  }

  /// Whether `name` is a sequence of these words and of digits.
  [[nodiscard]] bool canSpell(std::string_view name) const;

private:
  std::pmr::monotonic_buffer_resource arena;
  std::pmr::unordered_set<std::string_view> set{&arena};
  std::vector<std::string_view> ordered;

  /// The hashes of all prefixes of the words, and of the words. They let
  /// `canSpell` give up on most names after a letter or two.
  static constexpr size_t filterBits = 1 << 16;
  std::bitset<filterBits> prefixes;
  std::bitset<filterBits> ends;
};

/// What the `##` operators in a program's macros can produce.
///
/// A pasted name comes from one last chain of operators. Where an operand is a
/// parameter, the chain may break in two, since an argument can be several
/// tokens. So the name holds one of the chain's runs of fixed text, unless two
/// parameters meet.
class Pastes {
public:
  /// A run of fixed text, and whether it is at either end of its chain.
  struct Run {
    std::string text;
    bool first = false;
    bool last = false;
    auto operator<=>(const Run &) const = default;
  };

  void add(Run run);
  void allowAnything() { anything = true; }

  [[nodiscard]] bool empty() const { return !anything && runs.empty(); }
  [[nodiscard]] bool mayProduce(std::string_view name) const;

private:
  std::set<Run> runs;
  bool anything = false;
};

} // namespace devhdr
