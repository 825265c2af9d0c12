#pragma once

#include "load/DefsFileSystem.h"
#include "load/UserNames.h"

#include <optional>

namespace devhdr {

/// The records of the built-in defs and of a user's.
class ParsedDefs {
public:
  ParsedDefs(const std::vector<std::string> &files,
             const std::vector<std::string> &includeFolders);

  /// These print TableGen's diagnostics, and throw if there is an error. Some
  /// of its errors end the process with exit code 1.
  void parseOurs(const std::vector<std::string> &roots);
  void parseUsers();

  llvm::RecordKeeper records;
  llvm::IntrusiveRefCntPtr<DefsFileSystem> fileSystem;

private:
  bool parseSource(llvm::StringRef source);
  void report(const llvm::SMDiagnostic &diagnostic);

  std::vector<std::string> files;
  std::optional<UserNames> userNames;
  /// A name of ours that the user's files have just tried to define.
  std::string wantedName;
  unsigned errors = 0;
};

} // namespace devhdr
