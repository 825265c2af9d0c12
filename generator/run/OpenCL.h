#pragma once

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>

namespace devhdr::run {

/// The next layer, or the loader.
inline constinit cl_icd_dispatch next = {};

} // namespace devhdr::run
