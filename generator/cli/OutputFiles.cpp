#include "cli/OutputFiles.h"

#include "cli/Seal.h"
#include "cli/Transaction.h"
#include "input/Text.h"
#include "support/Error.h"
#include "support/ReadFile.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/raw_ostream.h>

#include <algorithm>
#include <optional>

namespace devhdr {
namespace {

namespace fs = std::filesystem;
using llvm::StringRef;

/// Names the folder's other files, so that a later run finds them without
/// searching what may be a large folder of the user's.
constexpr const char *listName = ".devhdr-files";

/// Far more than any output.
constexpr uint64_t maxBytes = uint64_t{256} << 20;

/// What stands at a path.
struct Existing {
  std::error_code failure;
  llvm::sys::fs::file_status status;
  /// Empty unless it is a regular file that can be read.
  std::string bytes;

  explicit Existing(const fs::path &path) {
    failure = llvm::sys::fs::status(path.native(), status, /*follow=*/false);
    if (!isRegular())
      return;
    try {
      bytes = readFile(path, maxBytes);
    } catch (const Error &) {
      bytes.clear();
    }
  }

  [[nodiscard]] bool isMissing() const {
    return failure == std::errc::no_such_file_or_directory;
  }
  [[nodiscard]] bool isRegular() const { return is_regular_file(status); }
  [[nodiscard]] bool isLink() const { return is_symlink_file(status); }
  /// A checkout may have changed the line ends; that is no edit.
  [[nodiscard]] std::string text() const { return cleanText(bytes); }
};

bool staysInside(const fs::path &name) {
  return name.has_filename() && name.is_relative() &&
         name.native() == name.lexically_normal().native() &&
         *name.begin() != ".." && name.native().find('\n') == std::string::npos;
}

fs::path resolved(const fs::path &path) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(path), ignored);
}

/// How a folder differs from what it should be.
class Changes {
public:
  Changes(fs::path root, std::vector<OutputFile> files,
          const OutputOptions &options)
      : folder(std::move(root)), options(options) {
    std::set<std::string> names;
    for (const OutputFile &file : files)
      if (!staysInside(file.path) || !names.insert(file.path).second)
        throw Error({folder / file.path},
                    "this is not a name of its own inside the output folder");
    requireDistinctSideFiles(names);
    findLeftovers(names);
    // First, so that even after a kill it names all that was written.
    files.insert(files.begin(), {listName, llvm::join(names, "\n") + "\n"});

    for (const OutputFile &file : files)
      compare(file);
    for (const SideFile &file : options.sideFiles)
      compare(file);
  }

  struct Write {
    fs::path path;
    std::string bytes;
  };
  std::vector<Write> writes;
  /// Relative to the folder.
  std::vector<fs::path> leftovers;
  /// Listed by a run that was killed, which may have made their folders.
  std::vector<fs::path> unwritten;
  /// Why some of the writes must not happen.
  std::vector<Error> refusals;

private:
  [[nodiscard]] bool isInput(const fs::path &path) const {
    return std::ranges::any_of(options.inputs, [&](const std::string &input) {
      return llvm::sys::fs::equivalent(input, path.native());
    });
  }

  void requireDistinctSideFiles(const std::set<std::string> &names) const {
    std::set<fs::path> taken;
    for (const SideFile &file : options.sideFiles) {
      const fs::path name =
          resolved(file.path).lexically_relative(resolved(folder));
      if (names.contains(name) || name == listName ||
          !taken.insert(name).second)
        throw Error({file.path}, "two outputs have this name");
    }
  }

  /// Goes through an earlier run's files. Those that stay ours join `names`.
  void findLeftovers(std::set<std::string> &names) {
    const std::string list = Existing(folder / listName).text();
    for (const StringRef line : llvm::split(list, '\n')) {
      const std::string name = line.str();
      if (names.contains(name) || name == listName || !staysInside(name))
        continue;
      const fs::path path = folder / name;
      const Existing old(path);
      // Behind a symbolic link, it may be another folder's.
      if (resolved(path) != resolved(folder) / name)
        continue;
      if (old.isMissing() && !options.force)
        unwritten.emplace_back(name);
      if (!old.isRegular())
        continue;
      if (!isSealed(name, old.text()))
        llvm::errs() << path << ": warning: this file is no longer generated; "
                     << "it stays because it was edited\n";
      else if (options.force || isInput(path))
        names.insert(name);
      else
        leftovers.emplace_back(name);
    }
  }

  void compare(const OutputFile &file) {
    Write write{folder / file.path, seal(file.path, cleanText(file.text))};
    const Existing old(write.path);
    if (old.bytes == write.bytes)
      return;
    const std::string text = old.text();
    if (text == write.bytes)
      return;
    replace(std::move(write), old, isSealed(file.path, text));
  }

  void compare(const SideFile &file) {
    const Existing old(file.path);
    if (old.bytes != file.bytes)
      replace({file.path, file.bytes}, old,
              old.isRegular() &&
                  (fs::is_empty(file.path) || file.isSameKind(old.bytes)));
  }

  void replace(Write write, const Existing &old, bool isOurs) {
    if (const auto reason = objection(write.path, old, isOurs))
      refusals.emplace_back(Place{write.path}, *reason);
    writes.push_back(std::move(write));
  }

  [[nodiscard]] std::optional<std::string>
  objection(const fs::path &path, const Existing &old, bool isOurs) const {
    if (old.isMissing())
      return std::nullopt;
    if (old.failure)
      return "cannot write the file: " + old.failure.message();
    if (!old.isRegular() && !old.isLink())
      return "cannot write the file: something that is not a regular file has "
             "its name";
    if (isInput(path))
      return "writing this file would replace an input";
    if (isOurs || options.force)
      return std::nullopt;
    const std::string advice = "; move it away, or pass --force to replace it";
    if (old.isLink())
      return "this is a symbolic link" + advice;
    return (hasSeal(old.bytes) ? "this file was edited after devhdr wrote it"
                               : "devhdr did not write this file") +
           advice;
  }

  fs::path folder;
  const OutputOptions &options;
};

/// Also removes the sub-folders that this leaves empty.
void removeLeftover(const fs::path &folder, fs::path name) {
  std::error_code failure;
  if (fs::remove(folder / name, failure); failure)
    throw Error({folder / name},
                "cannot remove the stale file: " + failure.message());
  do
    name = name.parent_path();
  while (!name.empty() && fs::remove(folder / name, failure));
}

} // namespace

void writeFolder(const std::string &folder, std::vector<OutputFile> files,
                 const OutputOptions &options) {
  if (std::error_code failure; fs::create_directories(folder, failure), failure)
    throw Error({folder}, "cannot make the folder: " + failure.message());
  const FolderLock lock(folder);
  const Changes changes(folder, std::move(files), options);
  if (!changes.refusals.empty()) {
    for (const Error &refusal : changes.refusals)
      llvm::errs() << refusal.what() << "\n";
    throw Error("nothing was written");
  }

  std::vector<fs::path> elsewhere;
  elsewhere.reserve(options.sideFiles.size());
  for (const SideFile &file : options.sideFiles)
    elsewhere.emplace_back(file.path);
  Transaction transaction(folder, elsewhere);
  for (const auto &[path, bytes] : changes.writes)
    transaction.stage(path, bytes);
  // While the earlier list still names them.
  for (const auto *names : {&changes.leftovers, &changes.unwritten})
    for (const fs::path &name : *names)
      removeLeftover(folder, name);
  transaction.commit();
}

bool checkFolder(const std::string &folder, std::vector<OutputFile> files,
                 const OutputOptions &options) {
  const FolderLock lock(folder);
  const Changes changes(folder, std::move(files), options);
  bool isCurrent = true;
  const auto report = [&](const fs::path &path, const char *problem) {
    llvm::errs() << Error({path}, problem).what() << "\n";
    isCurrent = false;
  };
  // The list is no header: a copy of the folder may well lack it.
  for (const Changes::Write &write : changes.writes)
    if (write.path != fs::path(folder) / listName)
      report(write.path, "the file is stale or missing");
  for (const fs::path &name : changes.leftovers)
    report(folder / name, "the file is left over from an earlier run");
  return isCurrent;
}

} // namespace devhdr
