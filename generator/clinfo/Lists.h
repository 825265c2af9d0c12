#pragma once

#include "support/Error.h"

#include <llvm/ADT/StringRef.h>

#include <optional>
#include <span>
#include <vector>

namespace devhdr::clinfo {

struct Line {
  unsigned number = 0;
  /// Up to its last visible character.
  size_t width = 0;
  /// The `[PLATFORM/N]` before it, if any.
  llvm::StringRef tag{};
  /// What follows the tag, and any indentation or quotation marks of a mail.
  llvm::StringRef text{};
  bool isFinished = false;
};

/// A property's line, and those that follow it before the next one's.
struct Entry {
  llvm::StringRef key;
  llvm::StringRef value;
  const Line *line;
  std::span<const Line> followers{};
  const Entry *next = nullptr;
};

/// What follows the words of `label`, however they are spaced.
std::optional<llvm::StringRef> after(llvm::StringRef label,
                                     llvm::StringRef text);

/// Reads the long lists, which suffer when a dump is pasted, and refuses one
/// that shows signs of it.
class ListReader {
public:
  ListReader(std::string file, std::span<const Line> lines);

  [[nodiscard]] std::string oneLine(const Entry &entry) const;
  /// The default format gives each name and its version a row.
  [[nodiscard]] std::string wholeRows(const Entry &entry) const;
  /// The same, for a list that may be incomplete.
  static std::string rows(const Entry &entry);

private:
  [[noreturn]] void refuse(const Entry &entry, const Line &line,
                           const char *problem) const;
  [[nodiscard]] bool isWidest(const Line &line) const;
  [[nodiscard]] bool isCutAtTheRight(const Entry &entry) const;

  std::string file;
  size_t maxWidth = 0;
  /// A terminal or pager cuts lines at one width, so the widest are suspect.
  std::vector<llvm::StringRef> widest;
};

} // namespace devhdr::clinfo
