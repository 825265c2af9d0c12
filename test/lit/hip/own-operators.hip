// Kernels bring the operators and functions that their vendor lacks, and get their own.
// RUN: %hip -O2 -S -emit-llvm %s -o - | FileCheck %s
// RUN: %cuda -O2 -S -emit-llvm %s -o - | FileCheck %s
// Some JITs wrap the whole source so.
extern "C" {
#include <cuComplex.h>
#include <cuda_fp16.h>
#include <hip/hip_bf16.h>
}

__device__ float4 operator+(float4, float4) { return {1, 0, 0, 0}; }
__device__ float4 operator*(const float4 &, float) { return {2, 0, 0, 0}; }
__device__ void operator+=(float4 &a, float4) { a.x = 3; }
__device__ float4 make_float4(float) { return {4, 0, 0, 0}; }
__device__ cuComplex operator*(cuComplex, cuComplex) { return make_cuComplex(5, 0); }
__device__ __half atomicAdd(__half *, __half) { return 6; }
__device__ __half2 __hmax2(const __half2, const __half2) { return {7, 0}; }
__device__ __hip_bfloat16 __float2bfloat16_rn(float) { return __ushort_as_bfloat16(8); }

// CHECK: store i32 12345
// CHECK: store i32 8
extern "C" __global__ void k(int *out, float4 v, cuComplex c) {
  float4 sum = v;
  sum += v;
  out[0] = (v + v).x * 10000 + (v * 1.f).x * 1000 + sum.x * 100 + make_float4(0).x * 10 + (c * c).x;
  out[2] = __bfloat16_as_ushort(__float2bfloat16_rn(0));
}
