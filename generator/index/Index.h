#pragma once

#include "index/Dictionary.h"
#include "model/OutputFile.h"

namespace devhdr {

/// Reads an index in place; its bytes must outlive it. Any member throws if
/// they are damaged.
class Index {
public:
  explicit Index(std::string_view bytes);

  /// Every name that some piece depends on, sorted.
  [[nodiscard]] const SortedRows &names() const { return sortedNames; }
  /// For each macro of ours or the compiler's, its `#define` lines.
  [[nodiscard]] Dictionary macros() const;
  /// For each include that needs no -I, the Numbers of the names it may use.
  [[nodiscard]] Dictionary includes() const;
  /// For each name that `--only` takes, the Numbers of the scopes that have it.
  [[nodiscard]] Dictionary homes() const;
  /// The scope of a file that `--only` may leave out.
  [[nodiscard]] std::optional<uint32_t> optionalScope(size_t file) const;
  /// For `readCatalog`.
  [[nodiscard]] std::string_view catalog() const;

  [[nodiscard]] std::vector<OutputFile> whole() const;
  /// Every file, with just what `wanted`, the numbers of names, can need.
  [[nodiscard]] std::vector<OutputFile>
  cut(std::span<const uint32_t> wanted) const;

private:
  class Search;

  Rows sections;
  SortedRows sortedNames;
};

} // namespace devhdr
