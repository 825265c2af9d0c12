#pragma once

#include "load/Defs.h"
#include "model/Catalog.h"

#include <llvm/Support/CommandLine.h>

namespace devhdr {

namespace cl = llvm::cl;

/// A command line that makes no sense: exit code 2.
class UsageError : public Error {
public:
  using Error::Error;
  explicit UsageError(const Error &cause) : Error(cause) {}
};

struct CommandLine {
  /// "devhdr generate", then the arguments after it.
  std::vector<const char *> arguments;
  const char *summary;

  /// Fills in the options that have been constructed. Exits after `--help`.
  void parse() const;
  /// Removes `--` and what follows it, and gives the latter.
  std::vector<std::string> takeAfterDashes();
};

/// The names that `option` lists between commas or spaces, without `prefix`. If
/// it is given, it must list one.
std::vector<std::string> namesIn(const cl::list<std::string> &option,
                                 llvm::StringRef prefix = "");

/// The options that say which defs to read.
class DefsOptions {
public:
  [[nodiscard]] LoadedDefs load(Texts texts = Texts::WithoutHelp,
                                Extent extent = Extent::All) const;
  /// Without defs, the built-in index has it.
  [[nodiscard]] Catalog loadCatalog() const;

protected:
  cl::list<std::string> files{
      "defs", cl::value_desc("FILE.td"),
      cl::desc("Add your own defs to the built-in ones; may be repeated")};
  cl::list<std::string> includeFolders{
      "I", cl::Prefix, cl::value_desc("DIR"),
      cl::desc("Look for included .td files here too; may be repeated")};
};

/// The same, and `--profile`.
class ProfileOptions : DefsOptions {
public:
  struct Loaded : LoadedDefs {
    /// Set if there is a profile. The model is still universal.
    std::optional<Device> device;
  };
  [[nodiscard]] Loaded load(Texts texts = Texts::WithoutHelp,
                            Extent extent = Extent::All) const;
  [[nodiscard]] std::pair<Catalog, std::optional<Device>> loadCatalog() const;
  [[nodiscard]] bool hasProfile() const {
    return profile.getNumOccurrences() != 0;
  }
  /// Whether there are neither defs nor a profile.
  [[nodiscard]] bool isUniversal() const {
    return files.empty() && !hasProfile();
  }

private:
  cl::opt<std::string> profile{
      "profile", cl::value_desc("NAME|FILE.td"),
      cl::desc("The device: a name from 'devhdr profiles', or a file")};
};

} // namespace devhdr
