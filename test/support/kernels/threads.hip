// Threads that work together: what one call on its own cannot show.
#ifdef OURS
#include <devhdr_hip.h>
#endif

KERNEL indices3D(uint3 *out) {
  const dim3 block = blockDim, grid = gridDim;
  const unsigned inBlock =
      (threadIdx.z * block.y + threadIdx.y) * block.x + threadIdx.x;
  const unsigned inGrid =
      (blockIdx.z * grid.y + blockIdx.y) * grid.x + blockIdx.x;
  out += 4 * (inGrid * block.x * block.y * block.z + inBlock);
  out[0] = make_uint3(threadIdx.x, threadIdx.y, threadIdx.z);
  out[1] = make_uint3(blockIdx.x, blockIdx.y, blockIdx.z);
  out[2] = make_uint3(block.x, block.y, block.z);
  out[3] = make_uint3(grid.x, grid.y, grid.z * warpSize);
}

#ifdef __CUDA_ARCH__
KERNEL indexIsAVector(unsigned *out) {
  auto own = threadIdx;
  own.x += 1;
  STORE(own.x, own.y);
}
#endif

// Only lane 0 has a value to hand out, so only it may add. Unless the value
// starts at zero, Clang 22 gets this wrong with hipRTC's __shfl_sync too.
KERNEL reserveFromOneLane(int *counter, int *slots) {
  const auto everyone = __activemask();
  int first;
#ifndef OURS
  first = 0;
#endif
  if (threadIdx.x % warpSize == 0)
    first = atomicAdd(counter, warpSize);
  slots[__shfl_sync(everyone, first, 0) + threadIdx.x % warpSize] = 1;
}

KERNEL reserveWithoutMask(int *counter, int *slots) {
  int first;
  if (threadIdx.x % warpSize == 0)
    first = atomicAdd(counter, warpSize);
#if defined(OURS) || defined(__AMDGCN__)
  slots[__shfl(first, 0) + threadIdx.x % warpSize] = 1;
#else
  slots[__shfl_sync(~0u, first, 0) + threadIdx.x % warpSize] = 1;
#endif
}

KERNEL voteInBranches(unsigned long long *out, const int *x) {
  const auto everyone = __activemask();
  const int own = x[THREAD];
  const auto odd = __ballot_sync(everyone, own & 1);
  if (own & 1)
    out[THREAD] = __ballot_sync(odd, own & 2);
  else
    out[THREAD] = __shfl_sync(everyone & ~odd, own, __ffsll(~odd + 0ull) - 1);
}

static __device__ unsigned blockSum(unsigned value) {
  __shared__ unsigned ofWarp[32];
  const auto everyone = __activemask();
  for (int distance = warpSize / 2; distance > 0; distance /= 2)
    value += __shfl_down_sync(everyone, value, distance);
  if (threadIdx.x % warpSize == 0)
    ofWarp[threadIdx.x / warpSize] = value;
  __syncthreads();
  if (threadIdx.x == 0)
    for (unsigned warp = 1; warp < blockDim.x / warpSize; ++warp)
      value += ofWarp[warp];
  __syncthreads();
  return value;
}

// The block that finishes last adds up the others' sums.
KERNEL sumOverGrid(unsigned *total, const unsigned *x,
                   volatile unsigned *ofBlock, unsigned *finished) {
  const unsigned own = blockSum(x[THREAD]);
  bool isLast = false;
  if (threadIdx.x == 0) {
    ofBlock[blockIdx.x] = own;
    __threadfence();
    isLast = atomicInc(finished, gridDim.x - 1) == gridDim.x - 1;
  }
  if (!__syncthreads_or(isLast))
    return;
  const unsigned all =
      blockSum(threadIdx.x < gridDim.x ? ofBlock[threadIdx.x] : 0);
  if (threadIdx.x == 0)
    *total = all;
}

// Each result is the same in any order.
KERNEL contend(int *ints, const int *x, unsigned long long *longs,
               float *floats, double *doubles) {
  __shared__ int counts[4];
  const int own = x[THREAD], slot = own & 3;
  counts[threadIdx.x % 4] = 0;
  __syncthreads();
  atomicAdd(&counts[slot], 1);
  atomicSub(&ints[slot], own);
  atomicMin(&ints[4 + slot], own);
  atomicMax(&ints[8 + slot], own);
  atomicXor(&ints[12 + slot], own);
  atomicOr(&longs[slot], 1ull << (own >> 2 & 63));
  atomicAdd(&longs[4 + slot], (unsigned long long)own << 9);
  atomicAdd(&floats[slot], own % 64);
  atomicAdd(&doubles[slot], own);
  for (int seen = 0, old; (old = atomicCAS(&ints[16], seen, seen + 3)) != seen;)
    seen = old;
  __syncthreads();
  ints[32 + THREAD] = counts[slot];
}
