// What we take on every target although some vendor does not, also unoptimised and in the host's pass.
// RUN: %hip -O0 -S -Wall -Werror %s -o /dev/null
// RUN: %hip --cuda-host-only -fsyntax-only -include type_traits -std=c++20 %s
// RUN: %cuda -O0 -S -Wall -Werror --no-offload-arch=sm_90 --offload-arch=sm_75 %s -o %t
// RUN: %cuda_path/bin/ptxas -arch=sm_75 -O0 %t -o %t.cubin
// RUN: %cuda --cuda-host-only -fsyntax-only %s
#include <cooperative_groups/memcpy_async.h>

#define IS(type, ...) static_assert(__is_same(decltype(__VA_ARGS__), type), #__VA_ARGS__)

struct Odd {
  __device__ explicit Odd(char all) : bytes{all, all, all, all, all} {}
  char bytes[5];
};

__global__ void values(Odd *odd, int **pointer, float3 *vector) {
  IS(Odd, __shfl(*odd, 0));
  odd[1] = __shfl_xor_sync(~0ll, __ldg(odd), 1);
  *pointer = __shfl_up(*pointer, 1);
  __stcg(vector, __ldcv(vector + 1));
}

__global__ void atomics(long *l, float *f, double *d) {
  IS(long, atomicAdd(l, 1));
  *l = atomicAdd<long>(l, 1) + atomicMin(l, 1) + atomicXor(l, 1);
  *f = atomicMax(f, 1) + atomicCAS(f, 0, 1) + atomicSub(f, 1);
  *d = atomicExch(d, 1) + unsafeAtomicMin(d, 1) + safeAtomicAdd(d, 1);
}

__global__ void triples(uint3 *vector, dim3 *size) {
  const uint3 copied = threadIdx;
  const dim3 converted = copied, direct(copied);
  vector[0] = blockIdx, vector[1] = converted;
  size[0] = *vector, size[1] = direct;
}

namespace cg = cooperative_groups;

__global__ void groups(float *out, const float *in) {
  __shared__ float staged[64];
  const auto block = cg::this_thread_block();
  cg::memcpy_async(block, staged, in, sizeof staged);
  cg::wait(block);
  const cg::thread_block_tile<16> tile = cg::tiled_partition<16>(block);
  const auto quarter = cg::tiled_partition<4>(tile);
  const auto alike = cg::labeled_partition(tile, int(*in));
  *out = cg::reduce(quarter, staged[0], [](float a, float b) { return a * b; }) +
         cg::exclusive_scan(alike, *in, cg::greater<float>()) + cg::this_thread().size() +
         __reduce_max_sync(~0ll, 1) + cg::tiled_partition(tile, 2).size();
}
