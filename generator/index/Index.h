#pragma once

#include "index/Rows.h"
#include "model/OutputFile.h"

#include <optional>

namespace devhdr {

/// Reads an index in place; its bytes must outlive it. Any member throws if
/// they are damaged.
class Index {
public:
  explicit Index(std::string_view bytes);

  /// Every name that some piece depends on, sorted.
  [[nodiscard]] const Rows &names() const { return sortedNames; }
  /// The number of the first name that is not less than `text`.
  [[nodiscard]] uint32_t lowerBound(std::string_view text) const;
  [[nodiscard]] std::optional<uint32_t> find(std::string_view name) const;

  [[nodiscard]] std::vector<OutputFile> whole() const;
  /// Every file, with just what `wanted`, the numbers of names, can need.
  [[nodiscard]] std::vector<OutputFile>
  cut(std::span<const uint32_t> wanted) const;

private:
  class Search;

  Rows sections;
  Rows sortedNames;
};

} // namespace devhdr
