// What is particular to PoCL.
#pragma once

#include "run/Slicing.h"

#include <string_view>

namespace devhdr::run::pocl {

/// Makes PoCL skip its opencl-c.h.
inline constexpr std::string_view skipHeader = "-D_OPENCL_H_";

/// As "PoCL 7.1", from CL_PLATFORM_VERSION. Empty for any other platform.
std::string releaseIn(std::string_view platformVersion);

/// Throws Untouched unless such a device is known to take slices.
void requireTested(std::string_view release, std::string_view deviceVersion);

/// `source` after its slice, to be built with `skipHeader`. `inPocl` is any
/// address in PoCL's library. Throws Untouched.
std::string withSlice(std::string source, std::vector<File> headers,
                      std::string_view options, std::string_view release,
                      const void *inPocl);

} // namespace devhdr::run::pocl
