// NVIDIA's libcu++, Thrust and CUB take Clang for a host compiler, and would
// include the host's C++ library, whose names a kernel for NVRTC defines for
// itself. So have them decide now, and see NVRTC.
#if __has_include(<cuda/std/__cccl/version.h>)
#include <cuda/std/__cccl/version.h>
#if CCCL_VERSION / 1000000 == 3
#define __devhdr_cccl_sees_nvrtc
#pragma push_macro("__clang__")
#pragma push_macro("__GNUC__")
#undef __clang__
#undef __GNUC__
#include <cuda/std/__cccl/compiler.h>
#pragma pop_macro("__clang__")
#pragma pop_macro("__GNUC__")
// Their math must still avoid Clang's built-ins, which NVPTX cannot compile.
#pragma push_macro("_CCCL_CUDA_COMPILER_CLANG")
#undef _CCCL_CUDA_COMPILER_CLANG
#define _CCCL_CUDA_COMPILER_CLANG() (__clang_major__, __clang_minor__)
#include <cuda/std/__cccl/builtin.h>
#pragma pop_macro("_CCCL_CUDA_COMPILER_CLANG")
#undef _CCCL_CHECK_BUILTIN
#define _CCCL_CHECK_BUILTIN(name) 0
// They read <version>, and would take that for the whole library.
#if __has_include(<version>)
#include <version>
#endif
#undef __GLIBCXX__
#undef _LIBCPP_VERSION
#undef __cpp_lib_constexpr_dynamic_alloc
#endif
#endif
