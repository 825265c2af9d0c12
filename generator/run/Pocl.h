// What is particular to PoCL.
#pragma once

#include "run/Slicing.h"

#include <string_view>

namespace devhdr::run::pocl {

/// As "PoCL 7.1", from CL_PLATFORM_VERSION. Empty for any other platform.
std::string releaseIn(std::string_view platformVersion);

/// Throws Untouched unless such a device is known to take slices.
void requireTested(std::string_view release, std::string_view deviceVersion);

struct Build {
  std::string source;
  std::string options;
};

/// The same build on a slice: that goes before the source, and one word before
/// the options. `inPocl` is any address in PoCL's library. Throws Untouched.
Build onSlice(Build given, std::vector<File> headers, std::string_view release,
              const void *inPocl);

} // namespace devhdr::run::pocl
