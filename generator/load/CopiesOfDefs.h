#pragma once

#include <llvm/ADT/StringRef.h>

#include <filesystem>
#include <set>
#include <string>

namespace devhdr {

/// The folders on disk that a user's files take for our defs. Those are
/// embedded, so an edit there would have no effect.
class CopiesOfDefs {
public:
  /// The user's `askingFile` includes the embedded file `name`. `found` is the
  /// file that the name would otherwise mean, if any.
  void noteInclude(llvm::StringRef name, llvm::StringRef askingFile,
                   llvm::StringRef found);

  /// `filesRead`, the real paths of the user's own defs, may differ.
  void requireUnedited(const std::set<std::string> &filesRead) const;

private:
  std::set<std::filesystem::path> folders;
};

} // namespace devhdr
