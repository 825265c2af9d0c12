#pragma once

#include "support/OutputFile.h"

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace devhdr {

/// An output with a path of its own, in a format that has no room for a seal.
struct SideFile {
  std::string path;
  std::string bytes;
  /// Whether a file that is already there is of this kind, and may be replaced.
  bool (*isSameKind)(std::string_view bytes);
};

struct OutputOptions {
  /// Replace files that are not ours, and delete nothing.
  bool force = false;
  std::vector<SideFile> sideFiles{};
  /// Never replaced or deleted, even with `force`.
  std::set<std::string> inputs{};
};

/// Makes `files`, each under a checksum, the only files of ours in `folder`.
/// Unchanged files keep their time stamps, and the others are replaced
/// atomically. Nothing changes if one cannot be written, or if it would replace
/// a file that devhdr did not write or that was edited since.
void writeFolder(const std::string &folder, std::vector<OutputFile> files,
                 const OutputOptions &options = {});

/// Reports each file that `writeFolder` would write or delete, and returns
/// whether there is none.
bool checkFolder(const std::string &folder, std::vector<OutputFile> files,
                 const OutputOptions &options = {});

} // namespace devhdr
