#include "slice/Paths.h"

#include <filesystem>

namespace devhdr {

bool isAbsolute(std::string_view path) {
  const bool hasDrive = separators.size() > 1 && path.find(':') == 1;
  return path.find_first_of(separators) == 0 || hasDrive;
}

std::string inFolder(std::string_view folder, std::string_view name) {
  if (folder.empty() || isAbsolute(name))
    return std::string(name);
  return std::string(folder).append(folder.ends_with('/') ? "" : "/") += name;
}

std::string simplified(std::string_view path) {
  const auto has = [&](const char *part) {
    return path.find(part) != std::string_view::npos;
  };
  if (!has("./") && !has("//") && !has("\\"))
    return std::string(path);
  return std::filesystem::path(path).lexically_normal().generic_string();
}

} // namespace devhdr
