#include "load/CopiesOfDefs.h"

#include "input/Text.h"
#include "load/Embedded.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

namespace devhdr {
namespace {

namespace fs = std::filesystem;
using llvm::StringRef;
using llvm::sys::fs::exists;

constexpr llvm::StringLiteral defsPrefix = "devhdr/defs/";

/// A user's defs can add to ours, but take no file away.
bool dropsAnInclude(StringRef ours, StringRef copy) {
  const auto lines = llvm::to_vector(llvm::split(copy, '\n'));
  return llvm::any_of(llvm::split(ours, '\n'), [&](StringRef line) {
    return line.starts_with("include") && !llvm::is_contained(lines, line);
  });
}

} // namespace

void CopiesOfDefs::noteInclude(StringRef name, StringRef askingFile,
                               StringRef found) {
  if (askingFile.empty() || !name.consume_front(defsPrefix))
    return;
  if (!found.empty())
    folders.insert(found.drop_back(name.size()).str());
  for (fs::path folder = fs::absolute(askingFile.str()).lexically_normal();
       folder.has_relative_path();) {
    folder = folder.parent_path();
    if (exists((folder / "prelude.td").native()) &&
        exists((folder / name.str()).native()))
      folders.insert(folder);
  }
}

void CopiesOfDefs::requireUnedited(
    const std::set<std::string> &filesRead) const {
  for (const fs::path &folder : folders)
    for (const auto &[name, ours] : embeddedFiles()) {
      if (!name.starts_with(defsPrefix))
        continue;
      const fs::path path = folder / name.substr(defsPrefix.size());
      if (!exists(path.native()))
        continue;
      const std::string copy = readText(path);
      if (filesRead.contains(fs::canonical(path))
              ? path.filename() == "all.td" && dropsAnInclude(ours, copy)
              : copy != cleanText(ours))
        throw Error({path},
                    "this copy differs from devhdr's own defs, which are built "
                    "in and would be read in its place; define what you "
                    "changed in a file of your own, or build devhdr from the "
                    "copy");
    }
}

} // namespace devhdr
