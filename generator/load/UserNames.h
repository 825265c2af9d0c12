#pragma once

#include <llvm/Support/SourceMgr.h>
#include <llvm/TableGen/Record.h>

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace devhdr {

/// Gives a user's defs a namespace of their own, which TableGen lacks.
///
/// Their files are read into the same RecordKeeper as ours, so that they can
/// refer to our records. But meanwhile it holds only the schema, the prelude's
/// names, features and profiles; and any of those gives way to the user's own.
class UserNames {
public:
  /// Takes the rest of our names out of `records`.
  explicit UserNames(llvm::RecordKeeper &records);

  /// The name of ours that `diagnostic` says the user has defined, or nothing.
  [[nodiscard]] std::string
  wantedBy(const llvm::SMDiagnostic &diagnostic) const;
  /// A line to print after `diagnostic` if it is about a hidden name.
  [[nodiscard]] std::string noteOn(const llvm::SMDiagnostic &diagnostic) const;

  /// Hides `name` too, and forgets all that the user's files have defined, so
  /// that they can be read again.
  void giveUp(const std::string &name);

  /// Puts our names back. `getDef` finds the user's record where there are two.
  void restore();

private:
  template <typename Value>
  using Map = std::map<std::string, Value, std::less<>>;
  using Records = Map<std::unique_ptr<llvm::Record>>;

  void hideAllButOffered();

  Records &classes;
  Records &defs;
  Map<const llvm::Init *> &variables;
  Records hiddenClasses;
  Records hiddenDefs;
  std::set<std::string, std::less<>> ourVariables;
  unsigned newestOfOurs = 0;
  std::set<std::string, std::less<>> offered;
  /// TableGen's pools still point to these.
  std::vector<std::unique_ptr<llvm::Record>> forgotten;
};

} // namespace devhdr
