#pragma once

#include <string>
#include <vector>

namespace devhdr {

struct OutputFile {
  std::string path;
  std::string text;

  [[nodiscard]] bool isUpToDate() const;
};

/// Replaces the files that differ, each atomically. None is replaced unless
/// all could be written out first.
void writeChanged(const std::vector<OutputFile> &files);

} // namespace devhdr
