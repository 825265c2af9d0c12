// What kernels write besides calls, and calls that could be ambiguous.
// CLANG: 19 22 23
// RUN: for side in device host; do \
// RUN:   for target in '-x hip --offload-arch=gfx90a' '-x hip --offload-arch=gfx1100' \
// RUN:                 '-x hip --offload-arch=amdgcnspirv' '-x cuda --offload-arch=sm_90'; do \
// RUN:     %clang -I %headers $target --cuda-$side-only -nogpuinc -nogpulib -nostdinc \
// RUN:       -Wall -Wextra -pedantic -Werror -Wno-unknown-cuda-version -fsyntax-only %s; done; done

// The host's math.h and cmath can follow it.
// RUN: echo '#include <cmath>' | %clang -isystem %headers -include %s -x hip --offload-arch=gfx90a \
// RUN:   --cuda-device-only -nogpuinc -nogpulib -fsyntax-only -

// RUN: not %clang -isystem %headers -x hip --offload-arch=gfx90a --cuda-device-only -nogpuinc -nogpulib \
// RUN:   -D__HIPCC_RTC__ -include __clang_hip_runtime_wrapper.h -fsyntax-only %s 2>&1 | FileCheck %s
// CHECK: error: "devhdr_hip.h replaces the SDK's headers: pass -nogpuinc"
#include <devhdr_hip.h>

#define IS(type, expression) static_assert(__is_same(decltype(expression), type), #expression)

static_assert(sizeof(float3) == 12 && alignof(float3) == 4, "");
static_assert(alignof(float4) == 16 && alignof(char2) == 2 && sizeof(dim3) == 12, "");

static_assert(alignof(ulong2) == 2 * sizeof(long), "");

__constant__ float scale = 2;
struct __align__(16) Pair { int first, second; };
__host__ __device__ __forceinline__ float2 swapped(float2 v) { return make_float2(v.y, v.x); }

__global__ void __launch_bounds__(256, 2) k(float f, double d, size_t n, unsigned *u, Pair pair) {
  extern __shared__ float dynamic[];
  IS(float, sin(f));
  IS(double, sin(d));
  IS(double, sin(1));
  IS(float, pow(f, f));
  IS(double, pow(f, 2.0));
  IS(float, fma(f, f, f));
  IS(unsigned, min(threadIdx.x, 3u));
  IS(int, max(warpSize, 3));
  IS(size_t, min(n, n));
  IS(double, max(f, 0.0));
  IS(unsigned, atomicAdd(u, 1));
  IS(float, atomicAdd(dynamic, 1));
  IS(Pair, __shfl_xor(pair, 1));
  printf("%f\n", scale * __shfl_down_sync(~0ll, f, 1));
}
