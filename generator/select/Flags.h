#pragma once

#include "model/Model.h"

namespace devhdr {

struct FlagOptions {
  /// For `clang -cc1` and embedded Clang, not for the driver.
  bool cc1 = false;
  /// Without one, the flags serve every Clang.
  std::optional<int> clangVersion{};
};

/// The target, language, front-end features and the profile's own flags: all
/// that headers specialised for `device` need.
std::vector<std::string> compilerFlags(const Features &features,
                                       const Device &device, bool cc1);

/// The flags that make the universal headers of `model` describe `device`.
std::vector<std::string> universalFlags(const Model &model,
                                        const Device &device,
                                        const FlagOptions &options);

} // namespace devhdr
