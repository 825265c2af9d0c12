#pragma once

#include <llvm/TableGen/Record.h>

#include <set>
#include <string>

namespace devhdr {

/// Tells from a file's words that it defines profiles and nothing else, so that
/// it cannot change the rest of our defs, nor need them.
class PlainProfile {
public:
  explicit PlainProfile(const std::string &path);

  /// False for most other files, before any of our defs are read.
  [[nodiscard]] bool isLikely() const { return likely; }
  /// Whether it is one, and names only what `records` has.
  [[nodiscard]] bool isServedBy(const llvm::RecordKeeper &records) const;

private:
  bool likely = false;
  /// Its words, but for keywords and its own profiles' names.
  std::set<std::string> words;
};

} // namespace devhdr
