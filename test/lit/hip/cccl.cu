// NVIDIA's C++ libraries behave as in NVRTC: they leave std and int64_t to the kernel, and call our math.
// CLANG: 22
// RUN: %python %root/test/harness/vendors.py nvrtc %s
// RUN: %cuda -isystem %cuda_path/include/cccl -idirafter %cuda_path/include -O2 -S %s -o - \
// RUN:   | FileCheck %s --implicit-check-not .extern --implicit-check-not sin.approx
#include <cub/block/block_reduce.cuh>
#include <cuda/std/cmath>

typedef long long int64_t;
namespace std {
__host__ __device__ inline double exp(double x) { return cuda::std::exp(x); }
} // namespace std

// CHECK: .entry sum
// CHECK: shfl.sync
extern "C" __global__ void sum(float *x) {
  using Reduce = cub::BlockReduce<float, 128>;
  __shared__ Reduce::TempStorage storage;
  x[0] = Reduce(storage).Sum(cuda::std::sin(x[threadIdx.x]) + std::exp(x[1]));
}
