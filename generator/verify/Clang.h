#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace devhdr {

/// The user's Clang, and a folder for its files that goes when this does.
/// Several threads may use it at once.
class Clang {
public:
  /// Throws if there is no such program.
  explicit Clang(const std::string &name);
  ~Clang();
  Clang(const Clang &) = delete;
  Clang &operator=(const Clang &) = delete;

  [[nodiscard]] const std::string &path() const { return program; }
  [[nodiscard]] const std::filesystem::path &folder() const { return scratch; }

  /// Puts a file into the folder.
  void write(const std::string &name, std::string_view text) const;

  /// What Clang prints. If it fails, throws that it cannot do `task`, with its
  /// diagnostics.
  [[nodiscard]] std::string run(const std::vector<std::string> &arguments,
                                const std::string &task) const;

private:
  std::string program;
  std::filesystem::path scratch;
};

} // namespace devhdr
