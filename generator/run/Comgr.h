// The little that we need of comgr's C interface, in its versions 2 and 3.
#pragma once

#include "run/Names.h"
#include "run/Report.h"

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace devhdr::run {

/// One loaded copy of comgr. Any member may throw Untouched.
class Comgr {
public:
  explicit Comgr(ComgrAction *action);

  // NOLINTNEXTLINE(performance-enum-size): C passes it as an int.
  enum class Kind : int {
    Source = 1,
    Include = 2,
    Diagnostic = 4,
    Log = 5,
    Bitcode = 6,
    Relocatable = 7
  };

  /// A data object or a set of them, which is released with its last copy.
  using Held = std::shared_ptr<const ComgrHandle>;

  [[nodiscard]] Held newSet() const;
  [[nodiscard]] Held newData(Kind kind, const std::string &name,
                             const std::string &bytes) const;
  void add(ComgrHandle set, const Held &data) const;
  [[nodiscard]] std::vector<Held> members(ComgrHandle set, Kind kind) const;

  [[nodiscard]] std::string nameOf(const Held &data) const;
  [[nodiscard]] size_t sizeOf(const Held &data) const;
  [[nodiscard]] std::string bytesOf(const Held &data) const;
  [[nodiscard]] bool hasUndefinedSymbol(const Held &relocatable) const;

  [[nodiscard]] std::vector<std::string> optionsOf(ComgrHandle info) const;
  [[nodiscard]] std::string targetOf(ComgrHandle info) const;

  /// Where it is installed.
  [[nodiscard]] std::filesystem::path prefix() const;

private:
  template <typename... Arguments>
  auto function(const std::string &name) const -> int (*)(Arguments...);
  template <typename... Arguments>
  void call(const std::string &name, Arguments... arguments) const;
  template <typename... Arguments>
  Held make(const std::string &maker, const std::string &releaser,
            Arguments... arguments) const;
  template <typename... Arguments>
  std::string text(const std::string &getter, Arguments... arguments) const;

  const char *path = nullptr;
  std::shared_ptr<void> library;
};

} // namespace devhdr::run
