#include "load/Defs.h"

#include "load/DefsFileSystem.h"
#include "load/Items.h"
#include "load/Profiles.h"
#include "load/Watchdog.h"
#include "model/Validate.h"

#include <llvm/TableGen/Error.h>
#include <llvm/TableGen/Parser.h>

namespace devhdr {
namespace {

constexpr llvm::StringLiteral rootName = "<root>";
constexpr unsigned maxErrorsShown = 20;

/// Without the chain of includes, which starts at a file that users never see.
void print(const llvm::SMDiagnostic &diagnostic) {
  diagnostic.print(nullptr, llvm::errs(), /*ShowColors=*/false);
}

/// Prints at once, since TableGen may exit next, and counts, since it may
/// report success after an error.
struct Diagnostics {
  const std::vector<std::string> &files;
  unsigned errors = 0;

  static void handle(const llvm::SMDiagnostic &diagnostic, void *context) {
    auto &self = *static_cast<Diagnostics *>(context);
    if (diagnostic.getKind() == llvm::SourceMgr::DK_Error)
      ++self.errors;
    if (self.errors > maxErrorsShown)
      return;
    if (diagnostic.getFilename() != rootName || self.files.empty()) {
      print(diagnostic);
      return;
    }
    const size_t index = std::clamp<size_t>(diagnostic.getLineNo() - 2, 0,
                                            self.files.size() - 1);
    llvm::errs() << self.files[index] << ": error: at the end of the file: "
                 << diagnostic.getMessage() << "\n";
  }
};

/// The best guess at where TableGen is: the user's newest record.
Place newestPlace(const llvm::RecordKeeper &records, const std::string &file) {
  const llvm::Record *newest = nullptr;
  for (const auto *group : {&records.getClasses(), &records.getDefs()})
    for (const auto &[name, record] : *group)
      if (newest == nullptr || record->getID() > newest->getID())
        newest = record.get();
  const Place place = newest != nullptr ? placeOf(*newest) : Place{};
  return place.line == 0 ||
                 place.file.starts_with(DefsFileSystem::embeddedPrefix)
             ? Place{file, 1, 1}
             : place;
}

void parse(const llvm::IntrusiveRefCntPtr<DefsFileSystem> &fileSystem,
           const std::vector<std::string> &files, llvm::RecordKeeper &records) {
  Diagnostics diagnostics{files};
  llvm::SourceMgr sources;
  sources.setVirtualFileSystem(fileSystem);
  sources.setDiagHandler(Diagnostics::handle, &diagnostics);
  sources.AddNewSourceBuffer(
      llvm::MemoryBuffer::getMemBufferCopy(fileSystem->rootSource(), rootName),
      {});
  const bool failed = llvm::TableGenParseFile(sources, records);
  if (failed || diagnostics.errors != 0)
    throw Error("TableGen could not read the defs");
  // Records point into these buffers, and report a bad field through SrcMgr.
  llvm::SrcMgr.takeSourceBuffersFrom(sources);
  llvm::SrcMgr.setDiagHandler(
      [](const llvm::SMDiagnostic &diagnostic, void *) { print(diagnostic); });
}

} // namespace

LoadedDefs loadDefs(const std::vector<std::string> &files,
                    const std::vector<std::string> &includeFolders) {
  const auto fileSystem =
      llvm::makeIntrusiveRefCnt<DefsFileSystem>(files, includeFolders);
  llvm::RecordKeeper records;
  const Watchdog watchdog([&](const std::string &cause) {
    return Error(newestPlace(records, files.empty() ? "devhdr" : files.back()),
                 "reading the defs " + cause +
                     " at or after this point; look for a recursive class or "
                     "a runaway loop");
  });
  parse(fileSystem, files, records);

  Model model;
  RecordReader reader(records);
  loadItems(reader, model);
  loadProfiles(reader, model);
  validate(model);
  return {std::move(model), fileSystem->filesRead()};
}

} // namespace devhdr
