// The one shape that an index is made of, read in place.
#pragma once

#include "support/Error.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace devhdr {

[[noreturn]] void throwDamagedIndex();

/// 32-bit numbers, with the low byte first.
class Numbers {
public:
  explicit Numbers(std::string_view bytes = {}) : bytes(bytes) {}

  [[nodiscard]] size_t size() const { return bytes.size() / 4; }
  uint32_t operator[](size_t index) const {
    if (index >= size())
      throwDamagedIndex();
    const auto byte = [&](size_t at) -> uint32_t {
      return static_cast<unsigned char>(bytes[(index * 4) + at]);
    };
    return byte(0) | byte(1) << 8 | byte(2) << 16 | byte(3) << 24;
  }

  static std::string pack(std::span<const uint32_t> numbers);

private:
  std::string_view bytes;
};

/// A list of byte strings: their count, where each ends, then their bytes, each
/// with a NUL after it. A row may hold Numbers, or Rows in turn.
class Rows {
public:
  Rows() = default;
  explicit Rows(std::string_view bytes);

  [[nodiscard]] size_t size() const { return ends.size(); }
  std::string_view operator[](size_t index) const {
    const size_t begin = index == 0 ? 0 : size_t{ends[index - 1]} + 1;
    const size_t end = ends[index];
    if (begin > end || end >= data.size())
      throwDamagedIndex();
    return data.substr(begin, end - begin);
  }

  static std::string pack(const std::vector<std::string> &rows);

private:
  Numbers ends;
  std::string_view data;
};

} // namespace devhdr
