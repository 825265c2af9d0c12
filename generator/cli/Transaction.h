#pragma once

#include <csignal>
#include <filesystem>
#include <set>
#include <string_view>
#include <vector>

namespace devhdr {

/// Makes runs on one folder take turns. The lock ends with the process.
class FolderLock {
public:
  explicit FolderLock(const std::filesystem::path &folder);
  FolderLock(const FolderLock &) = delete;
  FolderLock &operator=(const FolderLock &) = delete;
  ~FolderLock();

private:
  int descriptor;
};

/// Replaces files in a locked folder, and elsewhere, only once all are written
/// out. Signals wait until it ends. Its temporary files have fixed names, so
/// that the next run clears what SIGKILL leaves.
class Transaction {
public:
  Transaction(const std::filesystem::path &folder,
              const std::vector<std::filesystem::path> &elsewhere);
  Transaction(const Transaction &) = delete;
  Transaction &operator=(const Transaction &) = delete;
  ~Transaction();

  void stage(const std::filesystem::path &path, std::string_view bytes);
  /// Moves the files into place, in the order in which they were staged.
  void commit();

private:
  std::error_code createParent(const std::filesystem::path &path);
  void removeTemporaries() const;

  std::filesystem::path stagingFolder;
  std::vector<std::filesystem::path> elsewhere;
  /// Temporary and final paths.
  std::vector<std::pair<std::filesystem::path, std::filesystem::path>> staged;
  /// Those that are known to exist.
  std::set<std::filesystem::path> folders;
  sigset_t earlierSignalMask{};
};

} // namespace devhdr
