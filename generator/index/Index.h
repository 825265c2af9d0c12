#pragma once

#include "index/Dictionary.h"
#include "index/Format.h"
#include "support/OutputFile.h"

namespace devhdr {

/// Reads an index in place; its bytes must outlive it. Any member throws if
/// they are damaged.
class Index {
public:
  explicit Index(std::string_view bytes);

  /// Every name that some piece depends on, sorted.
  [[nodiscard]] const SortedRows &names() const { return sortedNames; }
  /// For each macro of ours or the compiler's, its `#define` and `#undef`
  /// lines.
  [[nodiscard]] Dictionary macros() const { return dictionary(format::Macros); }
  /// For each standard header, the Numbers of the names that it may use.
  [[nodiscard]] Dictionary systemIncludes() const {
    return dictionary(format::SystemIncludes);
  }
  /// The number of the file of ours that `#include <name>` finds.
  [[nodiscard]] std::optional<size_t> ownInclude(std::string_view name) const;
  /// For each name that `--only` takes, the Numbers of the scopes that have it.
  [[nodiscard]] Dictionary homes() const { return dictionary(format::Homes); }
  /// Whether only a compiler or its options ever define this macro.
  [[nodiscard]] bool isCompilerMacro(std::string_view name) const {
    return SortedRows(sections[format::CompilerMacros]).find(name).has_value();
  }
  /// The macros that switch a feature off.
  [[nodiscard]] SortedRows overrides() const {
    return SortedRows(sections[format::Overrides]);
  }
  /// For `readCatalog`.
  [[nodiscard]] std::string_view catalog() const {
    return sections[format::Catalog];
  }

  struct File {
    std::string_view path;
    std::string_view wholeText;
    /// Set if `--only` may leave it out.
    std::optional<uint32_t> optionalScope;
    uint32_t traits;
    /// The numbers of this file and of those that it includes.
    Numbers reached;

    [[nodiscard]] bool is(format::FileTrait trait) const {
      return (traits & trait) != 0;
    }
  };
  [[nodiscard]] size_t fileCount() const { return files.size(); }
  [[nodiscard]] File file(size_t number) const;

  /// The pieces that a macro called `word` would change if it came first, but
  /// for those in files with one of the traits `ignored`.
  [[nodiscard]] std::vector<std::string> piecesSpelling(std::string_view word,
                                                        uint32_t ignored) const;

  [[nodiscard]] std::vector<OutputFile> whole() const;
  struct CutOptions {
    /// A wanted name stands for itself in any namespace.
    bool ignoresNamespaces = false;
    /// Also cuts the files that stay whole for the sake of unseen code.
    bool cutsAll = false;
    /// By file: no compile reads it, so it needs nothing. Empty if there is
    /// none.
    std::vector<bool> isUnread{};
  };
  /// Every file, with just what `wanted`, the numbers of names, can need.
  [[nodiscard]] std::vector<OutputFile> cut(std::span<const uint32_t> wanted,
                                            const CutOptions &options) const;

private:
  class Search;

  void appendText(const Numbers &piece, std::string &to) const;

  [[nodiscard]] Dictionary dictionary(format::Section section) const {
    return Dictionary(sections[section]);
  }

  Rows sections;
  Rows files;
  Rows pieces;
  Rows texts;
  SortedRows sortedNames;
};

} // namespace devhdr
