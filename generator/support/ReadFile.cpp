#include "support/ReadFile.h"

#include "support/Error.h"

#include <algorithm>
#include <cerrno>
#include <memory>
#include <system_error>

namespace devhdr {
namespace {

// A child that another thread starts must not inherit the file.
#ifdef _WIN32
constexpr const char *mode = "rbN";
#else
constexpr const char *mode = "rbe";
#endif

[[noreturn]] void fail(const std::string &path) {
  const std::string cause = std::generic_category().message(errno);
  throw Error({path}, "cannot read the file: " + cause);
}

} // namespace

std::string readFile(const std::string &path, size_t limit) {
  const auto close = [](std::FILE *file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(
      std::fopen(path.c_str(), mode));
  if (!file)
    fail(path);
  std::setvbuf(file.get(), nullptr, _IONBF, 0);
  return readFile(file.get(), path, limit);
}

std::string readFile(std::FILE *file, const std::string &path, size_t limit) {
  std::string text;
  while (text.size() <= limit && std::feof(file) == 0) {
    const size_t size = text.size();
    text.resize(std::min((2 * size) + 16384, limit + 1));
    text.resize(size + std::fread(&text[size], 1, text.size() - size, file));
    if (std::ferror(file) != 0)
      fail(path);
  }
  return text;
}

} // namespace devhdr
