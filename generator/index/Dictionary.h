#pragma once

#include "support/Rows.h"

#include <map>
#include <optional>

namespace devhdr {

/// Rows in ascending order.
class SortedRows : public Rows {
public:
  explicit SortedRows(std::string_view bytes) : Rows(bytes) {}

  [[nodiscard]] std::optional<uint32_t> find(std::string_view text) const {
    for (size_t low = 0, high = size(); low < high;) {
      const size_t middle = (low + high) / 2;
      const int order = (*this)[middle].compare(text);
      if (order == 0)
        return static_cast<uint32_t>(middle);
      if (order < 0)
        low = middle + 1;
      else
        high = middle;
    }
    return std::nullopt;
  }
};

/// A map of strings: two rows, one of sorted keys and one of their values.
class Dictionary {
public:
  explicit Dictionary(std::string_view bytes)
      : sortedKeys(Rows(bytes)[0]), values(Rows(bytes)[1]) {}

  [[nodiscard]] const SortedRows &keys() const { return sortedKeys; }
  [[nodiscard]] std::optional<std::string_view>
  lookUp(std::string_view key) const {
    if (const auto row = sortedKeys.find(key))
      return values[*row];
    return std::nullopt;
  }

  static std::string pack(const std::map<std::string, std::string> &entries) {
    std::vector<std::string> keys;
    std::vector<std::string> values;
    for (const auto &[key, value] : entries) {
      keys.push_back(key);
      values.push_back(value);
    }
    return Rows::pack({Rows::pack(keys), Rows::pack(values)});
  }

private:
  SortedRows sortedKeys;
  Rows values;
};

} // namespace devhdr
