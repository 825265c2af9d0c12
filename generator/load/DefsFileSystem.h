#pragma once

#include "load/CopiesOfDefs.h"
#include "support/Error.h"

#include <llvm/Support/SMLoc.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <set>
#include <string>
#include <vector>

namespace devhdr {

/// Serves TableGen's `include`. A name is looked up among the embedded files,
/// beside the including file, then in the include folders. Each file is read
/// once, and a cycle is an error.
class DefsFileSystem : public llvm::vfs::ProxyFileSystem {
public:
  DefsFileSystem(std::vector<std::string> userFiles,
                 std::vector<std::string> includeFolders);

  /// A source that includes one of the user's files on each line. It starts a
  /// new reading of them.
  std::string userSource();

  /// The text of a file that a record at `place` names, found as an include is.
  std::string readFragment(const std::string &name, const Place &place);

  /// Throws if a user's file has included one of ours from a copy of our defs
  /// that was edited, since the embedded file was read instead.
  void requireNoIgnoredEdits() const { copies.requireUnedited(readFromDisk); }

  /// The real path of each file read from disk.
  [[nodiscard]] const std::set<std::string> &filesRead() const {
    return readFromDisk;
  }

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &path) override;

private:
  [[nodiscard]] std::string locate(const std::string &name,
                                   llvm::StringRef askingFile) const;
  std::string readOnce(const std::string &path, llvm::SMLoc directive);

  std::vector<std::string> userFiles;
  std::vector<std::string> includeFolders;
  std::set<std::string> readFromDisk;
  std::set<std::string> readEmbedded;
  bool readsUsers = false;
  CopiesOfDefs copies;
};

} // namespace devhdr
