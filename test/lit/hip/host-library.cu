// With DEVHDR_HOST_LIBRARY, libcu++ sees Clang, and works beside the host's C++ library.
// CLANG: 22
// RUN: %cudacfg -DDEVHDR_HOST_LIBRARY -std=c++20 -fsyntax-only %s
#include <cuda/std/utility>
#include <memory>

static_assert(_CCCL_CUDA_COMPILER(CLANG) && _CCCL_CUDACC_EQUAL(13, 0));
extern "C" __global__ void k(int *out) { *out = cuda::std::make_pair(std::min(1, 2), 3).first; }
