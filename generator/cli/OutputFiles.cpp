#include "cli/OutputFiles.h"

#include "model/Error.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Signals.h>
#include <llvm/Support/raw_ostream.h>

#include <csignal>
#include <cstdio>

namespace devhdr {
namespace {

namespace fs = llvm::sys::fs;

void require(const std::error_code &failure, const std::string &path) {
  if (failure)
    throw Error({path}, "cannot write the file: " + failure.message());
}

/// A fresh name in the same folder. fs::TempFile would also replace each '%'
/// in the folder's name.
std::string temporaryBeside(const std::string &path) {
  llvm::SmallString<32> suffix;
  fs::createUniquePath(".%%%%%%%%.tmp", suffix, /*MakeAbsolute=*/false);
  return path + suffix.str().str();
}

} // namespace

bool OutputFile::isUpToDate() const {
  if (!fs::is_regular_file(path))
    return false;
  const auto old = llvm::MemoryBuffer::getFile(path);
  return old && (*old)->getBuffer() == text;
}

void writeChanged(const std::vector<OutputFile> &files) {
  // Temporary and final paths.
  std::vector<std::pair<std::string, std::string>> staged;
  const llvm::scope_exit cleanUp([&] {
    for (const auto &[temporary, path] : staged)
      std::remove(temporary.c_str());
  });

  for (const OutputFile &file : files) {
    if (file.isUpToDate())
      continue;
    if (fs::exists(file.path) && !fs::is_regular_file(file.path))
      throw Error({file.path}, "cannot write the file: something that is not a "
                               "regular file has its name");
    if (const llvm::StringRef folder = llvm::sys::path::parent_path(file.path);
        !folder.empty())
      require(fs::create_directories(folder), file.path);

    const std::string temporary = temporaryBeside(file.path);
    std::error_code failure;
    llvm::raw_fd_ostream out(temporary, failure, fs::CD_CreateNew);
    require(failure, file.path);
    staged.emplace_back(temporary, file.path);
    llvm::sys::RemoveFileOnSignal(temporary);
    // Or LLVM's handler would turn a file size limit into a crash.
    std::signal(SIGXFSZ, SIG_IGN);
    out << file.text;
    out.close();
    failure = out.error();
    out.clear_error();
    require(failure, file.path);
  }
  for (const auto &[temporary, path] : staged)
    require(fs::rename(temporary, path), path);
}

} // namespace devhdr
