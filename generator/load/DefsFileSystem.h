#pragma once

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
  /// What the name of an embedded file starts with in a diagnostic.
  static constexpr llvm::StringLiteral embeddedPrefix = "<devhdr>/";

  DefsFileSystem(std::vector<std::string> userFiles,
                 std::vector<std::string> includeFolders);

  /// A source that includes the built-in defs on its first line, then one of
  /// the user's files on each further line.
  [[nodiscard]] std::string rootSource() const;

  /// The real path of each file read from disk.
  [[nodiscard]] const std::set<std::string> &filesRead() const {
    return readFromDisk;
  }

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &path) override;

private:
  [[nodiscard]] std::string locate(const std::string &name,
                                   llvm::SMLoc directive) const;
  std::string readOnce(const std::string &path, llvm::SMLoc directive);

  std::vector<std::string> userFiles;
  std::vector<std::string> includeFolders;
  std::set<std::string> readFromDisk;
  std::set<std::string> readEmbedded;
};

} // namespace devhdr
