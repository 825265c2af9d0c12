#include "load/Parse.h"

#include <llvm/TableGen/Error.h>
#include <llvm/TableGen/Parser.h>

namespace devhdr {
namespace {

using llvm::SMDiagnostic;
using llvm::StringRef;

constexpr llvm::StringLiteral rootName = "<root>";
constexpr unsigned maxErrorsShown = 20;

/// Without the chain of includes, which starts at a file that users never see.
void print(const SMDiagnostic &diagnostic) {
  diagnostic.print(nullptr, llvm::errs(), /*ShowColors=*/false);
}

} // namespace

ParsedDefs::ParsedDefs(const std::vector<std::string> &files,
                       const std::vector<std::string> &includeFolders)
    : fileSystem(
          llvm::makeIntrusiveRefCnt<DefsFileSystem>(files, includeFolders)),
      files(files) {}

/// Prints at once, since TableGen may exit next, and counts, since it may
/// report success after an error.
void ParsedDefs::report(const SMDiagnostic &diagnostic) {
  if (errors == 0 && userNames)
    wantedName = userNames->wantedBy(diagnostic);
  if (diagnostic.getKind() == llvm::SourceMgr::DK_Error)
    ++errors;
  if (!wantedName.empty() || errors > maxErrorsShown)
    return;

  if (diagnostic.getFilename() == rootName && userNames) {
    const size_t index =
        std::clamp<size_t>(diagnostic.getLineNo() - 1, 0, files.size() - 1);
    llvm::errs() << files[index] << ": error: at the end of the file: "
                 << diagnostic.getMessage() << "\n";
    return;
  }
  print(diagnostic);
  if (userNames)
    llvm::errs() << userNames->noteOn(diagnostic);
}

bool ParsedDefs::parseSource(StringRef source) {
  errors = 0;
  wantedName.clear();
  llvm::SourceMgr sources;
  sources.setVirtualFileSystem(fileSystem);
  sources.setDiagHandler(
      [](const SMDiagnostic &diagnostic, void *self) {
        static_cast<ParsedDefs *>(self)->report(diagnostic);
      },
      this);
  sources.AddNewSourceBuffer(
      llvm::MemoryBuffer::getMemBufferCopy(source, rootName), {});
  // Records point into the buffers read so far, and report through SrcMgr.
  sources.takeSourceBuffersFrom(llvm::SrcMgr);
  const bool failed = llvm::TableGenParseFile(sources, records);
  llvm::SrcMgr.takeSourceBuffersFrom(sources);
  llvm::SrcMgr.setDiagHandler(
      [](const SMDiagnostic &diagnostic, void *) { print(diagnostic); });
  return !failed && errors == 0;
}

void ParsedDefs::parseOurs(const std::vector<std::string> &roots) {
  std::string source;
  for (const std::string &root : roots)
    source += "include \"devhdr/defs/" + root + "\"\n";
  if (!parseSource(source))
    throw Error("TableGen could not read the built-in defs");
}

void ParsedDefs::parseUsers() {
  UserNames &names = userNames.emplace(records);
  while (!parseSource(fileSystem->userSource())) {
    if (wantedName.empty())
      throw Error("TableGen could not read the defs");
    names.giveUp(wantedName);
  }
  names.restore();
  fileSystem->requireNoIgnoredEdits();
}

} // namespace devhdr
