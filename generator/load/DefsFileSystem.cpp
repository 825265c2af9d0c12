#include "load/DefsFileSystem.h"

#include "input/Text.h"
#include "load/Embedded.h"
#include "support/Error.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/TableGen/Error.h>

#include <fmt/core.h>

namespace devhdr {
namespace {

using llvm::SMLoc;
using llvm::SrcMgr;
using llvm::StringRef;

/// The root names a user's file by number, so that no path needs escaping.
constexpr llvm::StringLiteral userFileMark = "<user>/";

class TextFile : public llvm::vfs::File {
public:
  TextFile(const std::string &name, StringRef text)
      : buffer(llvm::MemoryBuffer::getMemBufferCopy(text, name)) {}

  llvm::ErrorOr<llvm::vfs::Status> status() override {
    return llvm::vfs::Status();
  }
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
  getBuffer(const llvm::Twine & /*name*/, int64_t /*size*/, bool /*terminated*/,
            bool /*isVolatile*/) override {
    return std::move(buffer);
  }
  std::error_code close() override { return {}; }

private:
  std::unique_ptr<llvm::MemoryBuffer> buffer;
};

/// Its path in the source tree, and in an installation's share/devhdr.
std::string shownName(StringRef embedded) {
  const bool isDefs = embedded.consume_front("devhdr/defs/");
  return std::string(isDefs ? defsFolder : schemaFolder) + embedded.str();
}

StringRef fileHolding(SMLoc location) {
  return SrcMgr.getMemoryBuffer(SrcMgr.FindBufferContainingLoc(location))
      ->getBufferIdentifier();
}

/// TableGen does not say who asks for a file. It is the innermost open file
/// that still has that name ahead of it.
SMLoc findDirective(const std::string &name) {
  const std::string quoted = "\"" + name + "\"";
  SMLoc from = SMLoc::getFromPointer(
      SrcMgr.getMemoryBuffer(SrcMgr.getNumBuffers())->getBufferStart());
  while (from.isValid()) {
    const unsigned buffer = SrcMgr.FindBufferContainingLoc(from);
    const StringRef text = SrcMgr.getMemoryBuffer(buffer)->getBuffer();
    for (size_t at = text.find(quoted, from.getPointer() - text.data());
         at != StringRef::npos; at = text.find(quoted, at + 1)) {
      const StringRef before = text.take_front(at).rtrim();
      const StringRef line = before.substr(before.rfind('\n') + 1);
      if (line.ends_with("include") && !line.contains("//"))
        return SMLoc::getFromPointer(text.begin() + at);
    }
    from = SrcMgr.getParentIncludeLoc(buffer);
  }
  return {};
}

} // namespace

DefsFileSystem::DefsFileSystem(std::vector<std::string> userFiles,
                               std::vector<std::string> includeFolders)
    : ProxyFileSystem(llvm::vfs::getRealFileSystem()),
      userFiles(std::move(userFiles)),
      includeFolders(std::move(includeFolders)) {}

std::string DefsFileSystem::userSource() {
  readFromDisk.clear();
  readsUsers = true;
  std::string source;
  // The `defvar` makes a file that ends in mid-statement fail on its own line.
  for (size_t i = 0; i < userFiles.size(); ++i)
    source += fmt::format("include \"{0}{1}\" defvar __devhdr_end{1} = 0;\n",
                          userFileMark.data(), i);
  return source;
}

std::string DefsFileSystem::locate(const std::string &name,
                                   StringRef askingFile) const {
  if (size_t index = 0;
      StringRef(name).starts_with(userFileMark) &&
      !StringRef(name).substr(userFileMark.size()).getAsInteger(10, index) &&
      index < userFiles.size())
    return userFiles[index];
  if (llvm::sys::path::is_absolute(name))
    return llvm::sys::fs::exists(name) ? name : "";

  std::vector<std::string> folders = includeFolders;
  if (!askingFile.empty())
    folders.insert(folders.begin(),
                   llvm::sys::path::parent_path(askingFile).str());
  for (const std::string &folder : folders) {
    llvm::SmallString<128> path(folder);
    llvm::sys::path::append(path, name);
    if (llvm::sys::fs::exists(path))
      return path.str().str();
  }
  return {};
}

std::string DefsFileSystem::readOnce(const std::string &path, SMLoc directive) {
  for (SMLoc open = directive; open.isValid();
       open = SrcMgr.getParentIncludeLoc(SrcMgr.FindBufferContainingLoc(open)))
    if (llvm::sys::fs::equivalent(fileHolding(open), path))
      llvm::PrintFatalError(directive, "include cycle: '" + path +
                                           "' is already being read");
  llvm::SmallString<128> realPath;
  const bool isOnDisk = !llvm::sys::fs::real_path(path, realPath);
  if (isOnDisk && !readFromDisk.insert(realPath.str().str()).second)
    return {};
  try {
    return readText(path);
  } catch (const Error &error) {
    // No exception may unwind through LLVM.
    llvm::errs() << error.what() << "\n";
    std::exit(1);
  }
}

std::string DefsFileSystem::readFragment(const std::string &name,
                                         const Place &place) {
  if (const auto embedded = embeddedFiles().find(name);
      embedded != embeddedFiles().end())
    return std::string(embedded->second);
  const std::string found = locate(name, place.file);
  llvm::SmallString<128> realPath;
  if (found.empty() || llvm::sys::fs::real_path(found, realPath))
    throw Error(place, "could not find the fragment '" + name + "'");
  readFromDisk.insert(realPath.str().str());
  return trimLineEnds(readText(found));
}

llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
DefsFileSystem::openFileForRead(const llvm::Twine &path) {
  const std::string name = path.str();
  const SMLoc directive = readsUsers ? findDirective(name) : SMLoc();
  const StringRef askingFile =
      directive.isValid() ? fileHolding(directive) : "";
  const std::string found = readsUsers ? locate(name, askingFile) : "";
  if (const auto embedded = embeddedFiles().find(name);
      embedded != embeddedFiles().end()) {
    copies.noteInclude(name, askingFile, found);
    return std::make_unique<TextFile>(
        shownName(name),
        readEmbedded.insert(name).second ? embedded->second : "");
  }
  if (found.empty())
    return std::make_error_code(std::errc::no_such_file_or_directory);
  return std::make_unique<TextFile>(found, readOnce(found, directive));
}

} // namespace devhdr
