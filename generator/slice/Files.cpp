#include "slice/Files.h"

#include "slice/SourceText.h"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>

namespace devhdr {

namespace fs = std::filesystem;

std::optional<std::string> DiskFiles::resolve(const std::string &path) const {
  std::error_code failure;
  const fs::file_status status = fs::status(path, failure);
  if (!fs::exists(status) || fs::is_directory(status))
    return std::nullopt;
  // Reading a pipe would take its text from the compiler, or never end.
  if (!fs::is_regular_file(status))
    throw Unsliceable{{path}, "it is included, but is not a plain file"};
  // A link to the file is not followed: its includes are found beside the link.
  const fs::path whole = fs::absolute(path);
  return fs::canonical(whole.parent_path()) / whole.filename();
}

std::string DiskFiles::read(const std::string &path, size_t limit) const {
  const auto close = [](std::FILE *file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(
      std::fopen(path.c_str(), "rbe"));
  std::string text;
  while (file && text.size() <= limit && std::feof(file.get()) == 0 &&
         std::ferror(file.get()) == 0) {
    const size_t size = text.size();
    text.resize(std::min((2 * size) + 4096, limit + 1));
    text.resize(size +
                std::fread(&text[size], 1, text.size() - size, file.get()));
  }
  if (!file || std::ferror(file.get()) != 0)
    throw Error({path}, "cannot read the file: " +
                            std::generic_category().message(errno));
  return text;
}

} // namespace devhdr
