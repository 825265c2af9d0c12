#include "cli/Transaction.h"

#include "support/Error.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/raw_ostream.h>

#include <algorithm>
#include <fcntl.h>
#include <span>
#include <sys/file.h>
#include <unistd.h>

namespace devhdr {
namespace {

namespace fs = std::filesystem;

constexpr const char *temporarySuffix = ".devhdr-tmp";

void require(const std::error_code &failure, const fs::path &path) {
  if (failure)
    throw Error({path}, "cannot write the file: " + failure.message());
}

} // namespace

FolderLock::FolderLock(const fs::path &folder)
    : descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  // Where there are no locks, the later of two runs may fail instead.
  flock(descriptor, LOCK_EX);
}

FolderLock::~FolderLock() { close(descriptor); }

Transaction::Transaction(const fs::path &folder,
                         const std::vector<fs::path> &elsewhere)
    : stagingFolder(folder / temporarySuffix), elsewhere(elsewhere) {
  // So that a limit on file size is an error like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, &earlierSignalMask);
  removeTemporaries();
}

Transaction::~Transaction() {
  if (!staged.empty())
    removeTemporaries();
  sigprocmask(SIG_SETMASK, &earlierSignalMask, nullptr);
}

void Transaction::removeTemporaries() const {
  std::error_code ignored;
  fs::remove_all(stagingFolder, ignored);
  for (const fs::path &path : elsewhere)
    fs::remove(path.native() + temporarySuffix, ignored);
}

std::error_code Transaction::createParent(const fs::path &path) {
  std::error_code failure;
  if (path.has_parent_path() && folders.insert(path.parent_path()).second)
    fs::create_directories(path.parent_path(), failure);
  return failure;
}

void Transaction::stage(const fs::path &path, std::string_view bytes) {
  const bool isElsewhere = std::ranges::count(elsewhere, path) != 0;
  const fs::path temporary =
      isElsewhere ? fs::path(path.native() + temporarySuffix)
                  : stagingFolder / std::to_string(staged.size());
  staged.emplace_back(temporary, path);
  require(createParent(temporary), path);

  std::error_code failure;
  llvm::raw_fd_ostream out(temporary.native(), failure,
                           llvm::sys::fs::CD_CreateNew);
  require(failure, path);
  out.SetUnbuffered();
  out << bytes;
  out.close();
  failure = out.error();
  out.clear_error();
  require(failure, path);
}

void Transaction::commit() {
  // The first file may be the list that tells a later run of the new folders.
  const std::span all(staged);
  const size_t first = std::min<size_t>(all.size(), 1);
  for (const std::span files : {all.first(first), all.subspan(first)}) {
    for (const auto &[temporary, path] : files)
      require(createParent(path), path);
    for (const auto &[temporary, path] : files)
      require(llvm::sys::fs::rename(temporary.native(), path.native()), path);
  }
}

} // namespace devhdr
