// A pair stays in one register around a loop, as in NVRTC, and a loop of unknown length is unrolled.
// CLANG: 22
// RUN: %cudacfg -S %s -o - | FileCheck %s --implicit-check-not=shl.b32 --implicit-check-not=or.b32
#include <cuda_bf16.h>

template <class Pair> __global__ void mix(Pair *pairs) {
  Pair x = pairs[0], y = pairs[1], sum = x;
#pragma unroll 1
  for (int round = 0; round < 256; ++round) {
    sum = __hfma2(__hgt2(sum, y), x, __lowhigh2highlow(sum));
    x = __hmax2(__hneg2(x), __h2div(sum, y));
    if (__hbgt2(sum, x))
      sum = x;
  }
  pairs[0] = sum;
}
// CHECK: cvt.rn.f16x2.f32
template __global__ void mix(__half2 *);
// CHECK: cvt.rn.bf16x2.f32
template __global__ void mix(__nv_bfloat162 *);

// CHECK-LABEL: .entry horner
// CHECK-COUNT-4: fma.rn.f16x2
extern "C" __global__ void horner(__half2 *pairs, int count) {
  __half2 x = pairs[0], sum = x;
  for (int round = 0; round < count; ++round)
    sum = __hfma2(sum, x, x);
  auto [low, high] = sum;
  pairs[0].x = low + high;
}
