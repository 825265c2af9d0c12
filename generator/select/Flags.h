#pragma once

#include "model/Catalog.h"
#include "model/Device.h"

#include <optional>

namespace devhdr {

struct FlagOptions {
  /// For `clang -cc1` and embedded Clang, not for the driver.
  bool cc1 = false;
  /// Without one, the flags serve every Clang.
  std::optional<int> clangVersion{};
  /// A value of `-cl-std=`, if not the device's own language.
  std::optional<std::string> standard{};
  /// The built-ins come from the full header, not from Clang's table.
  bool readsFullHeader = false;
};

/// The target, language, front-end features and the profile's own flags: all
/// that headers specialised for `device` need.
std::vector<std::string> compilerFlags(const Features &features,
                                       const Device &device, bool cc1,
                                       std::optional<int> clangVersion = {});

/// The flags that make the universal headers describe `device`.
std::vector<std::string> universalFlags(const Catalog &catalog, Device device,
                                        const FlagOptions &options);

/// The flags that switch `names` off, after those of `device` if there is one.
/// Throws for an unknown name, and for what that device's language requires.
std::vector<std::string> undefFlags(const Catalog &catalog,
                                    const std::optional<Device> &device,
                                    const std::vector<std::string> &names,
                                    const FlagOptions &options);

} // namespace devhdr
