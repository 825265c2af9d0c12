// This file is empty if Clang has found an SDK and read its headers.
#if defined __CUDA__ || defined __HIP__

// The project's flags may lead to an SDK that Clang has not found by itself.
// If they also lead to devhdr's own output, the project builds with that.
#if defined __devhdr_no_sdk || __has_include(<clang.cfg>)
#elif defined __HIP__ && __has_include(<hip/amd_detail/host_defines.h>)
#include <__clang_hip_runtime_wrapper.h>
#elif !defined __HIP__ && !defined __CLANG_CUDA_RUNTIME_WRAPPER_H__ &&         \
    __has_include(<crt/host_defines.h>)
#include <__clang_cuda_runtime_wrapper.h>
// Not knowing the toolkit's version, Clang calls this for <<<...>>>.
extern "C" cudaError_t cudaConfigureCall(dim3, dim3, size_t = 0,
                                         cudaStream_t = 0);
#endif

#if !defined __CLANG_CUDA_RUNTIME_WRAPPER_H__ &&                               \
    !defined __CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__
// clangd 19 takes the host's pass of a CUDA file, and 22 the device's for
// sm_52. Unless the project names a processor, show it for a recent one.
#if !defined __HIP__ && (!defined __CUDA_ARCH__ || __CUDA_ARCH__ == 520)
#undef __CUDA_ARCH__
#define __CUDA_ARCH__ 1000
#endif

// Internal types that signatures show.
#define __devhdr_lanes __lane_set
#define __devhdr_mask __lane_mask
#define __devhdr_count __thread_count
#define __devhdr_same __same_as
#define __devhdr_plain __plain_type

#include "devhdr_hip.h"

#include "editor-host.h"
#endif

#endif
