// Where a program's included files come from.
#pragma once

#include <optional>
#include <string>

namespace devhdr {

class Files {
public:
  virtual ~Files() = default;

  /// If a file is at `path`, a path of it that is the same however its folder
  /// was spelled.
  [[nodiscard]] virtual std::optional<std::string>
  resolve(const std::string &path) const = 0;

  /// Stops once it has more than `limit` bytes. Throws Error.
  [[nodiscard]] virtual std::string read(const std::string &path,
                                         size_t limit) const = 0;
};

class DiskFiles : public Files {
public:
  [[nodiscard]] std::optional<std::string>
  resolve(const std::string &path) const override;
  [[nodiscard]] std::string read(const std::string &path,
                                 size_t limit) const override;
};

} // namespace devhdr
