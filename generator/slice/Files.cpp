#include "slice/Files.h"

#include "support/ReadFile.h"

#include <filesystem>

namespace devhdr {

namespace fs = std::filesystem;

Files::Kind DiskFiles::kindOf(const std::string &path) const {
  std::error_code failure;
  const fs::file_status status = fs::status(path, failure);
  if (!fs::exists(status) || fs::is_directory(status))
    return Kind::None;
  return fs::is_regular_file(status) ? Kind::Plain : Kind::Special;
}

std::optional<std::string>
DiskFiles::realFolder(const std::string &path) const {
  std::error_code failure;
  const fs::path real = fs::canonical(path.empty() ? "." : path, failure);
  return failure ? std::nullopt : std::optional(real.generic_string());
}

std::string DiskFiles::read(const std::string &path, size_t limit) const {
  return readFile(path, limit);
}

} // namespace devhdr
