// Where a program's included files come from.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace devhdr {

class Files {
public:
  enum class Kind : std::uint8_t { None, Plain, Special };

  virtual ~Files() = default;

  /// A folder counts as None, as it does for Clang.
  [[nodiscard]] virtual Kind kindOf(const std::string &path) const = 0;
  /// The same path however the folder is spelled, if it exists.
  [[nodiscard]] virtual std::optional<std::string>
  realFolder(const std::string &path) const = 0;
  /// As `readFile`.
  [[nodiscard]] virtual std::string read(const std::string &path,
                                         size_t limit) const = 0;
};

class DiskFiles : public Files {
public:
  [[nodiscard]] Kind kindOf(const std::string &path) const override;
  [[nodiscard]] std::optional<std::string>
  realFolder(const std::string &path) const override;
  [[nodiscard]] std::string read(const std::string &path,
                                 size_t limit) const override;
};

} // namespace devhdr
