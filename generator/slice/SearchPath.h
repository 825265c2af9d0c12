// Finds an include as Clang does.
#pragma once

#include "index/Index.h"
#include "slice/Files.h"
#include "slice/MemoryFiles.h"

#include <tuple>
#include <unordered_map>

namespace devhdr {

/// What an include may read. Where the order of the search is in doubt, that is
/// each file that may come first.
struct Lookup {
  std::vector<const SourceFile *> files;
  /// The number of one of our files.
  std::optional<size_t> ours;
  /// For a standard header, the Numbers of the names that it may use.
  std::optional<std::string_view> systemUses;
  /// A late folder has a file of this name, which our stand-in hides.
  bool hidesLateFile = false;
  /// Why a file that is there cannot be scanned.
  std::string problem;

  void also(const Lookup &other);
  [[nodiscard]] bool isEmpty() const {
    return files.empty() && !ours && !systemUses && problem.empty();
  }
};

class SearchPath {
public:
  SearchPath(const Index &index, const Program &program, const Files &disk);

  /// These give results that last as long as the object, the same for the same
  /// question. They throw Unsliceable or Error once the program is too large.
  const Lookup &findAngled(const std::string &name);
  const Lookup &findQuoted(const std::string &name, const SourceFile &includer);
  /// For `#include_next`: all files of this name.
  const Lookup &findAll(const std::string &name);

  /// Counts text that is not read here towards the limit.
  void count(size_t bytes, const std::string &path);

private:
  enum class Form : std::uint8_t { Angled, Quoted, All };
  struct DiskFile {
    SourceFile file;
    std::string text{};
    std::string problem{};
  };

  const Lookup &search(const std::string &name, Form form);
  /// Returns whether the disk has a file at `path`.
  bool tryDisk(const std::string &path, Lookup &lookup);
  const DiskFile &read(const std::string &path);
  [[nodiscard]] std::optional<size_t> ownFileAt(std::string_view path) const;

  const Index &index;
  const Files &disk;
  const MemoryFiles memory;
  const bool hasStandInsFirst;
  const size_t scanLimit;
  std::vector<SearchFolder> folders;
  size_t size = 0;

  std::map<std::pair<Form, std::string>, Lookup> searches;
  /// By the name in the includer's folder, and whether that is certain.
  std::map<std::tuple<std::string, std::string, bool>, Lookup> neighbours;
  std::unordered_map<std::string, std::string> realFolders;
  std::unordered_map<std::string, DiskFile> diskFiles;
};

} // namespace devhdr
