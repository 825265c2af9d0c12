// What NVRTC takes, although C++ or Clang's defaults would not.
// RUN: %python %root/test/harness/vendors.py nvrtc %s
// RUN: %cuda -idirafter %cuda_path/include -Werror -fsyntax-only %s

// NVIDIA's own header brings their bfloat16, on top of our half.
#include <cuda_fp16.h>
#include <cuda_fp8.h>

#include <cuda_device_runtime_api.h>

static_assert(__CUDA_API_VER_MAJOR__ == 13, "");

__device__ constexpr int neverConstant(__half value) { return value; }

extern "C" __global__ void k(float2 *out, double wide, int integer, __nv_bfloat16 other) {
  const unsigned char bytes[] = {-1, integer};
  *out = {wide, bytes[integer]};
  out->x += neverConstant(__half(other)) + float(__nv_fp8_e4m3(wide));
}
