// One source for AMDGPU, NVPTX and SPIR-V, with no SDK header.
#include <devhdr_hip.h>

// Every thread must call it; thread 0 gets the sum over the block.
static __device__ int blockSum(int value) {
  __shared__ int ofWarp[32];
  for (int distance = warpSize / 2; distance > 0; distance /= 2)
    value += __shfl_down_sync(~0ll, value, distance);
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
extern "C" __global__ void __launch_bounds__(256)
    sum(const int *values, volatile int *ofBlock, unsigned *finished,
        int *total) {
  const int own = blockSum(values[blockIdx.x * blockDim.x + threadIdx.x]);
  bool isLast = false;
  if (threadIdx.x == 0) {
    ofBlock[blockIdx.x] = own;
    __threadfence();
    isLast = atomicInc(finished, gridDim.x - 1) == gridDim.x - 1;
  }
  if (!__syncthreads_or(isLast))
    return;
  __threadfence();
  int part = 0;
  for (unsigned block = threadIdx.x; block < gridDim.x; block += blockDim.x)
    part += ofBlock[block];
  part = blockSum(part);
  if (threadIdx.x == 0)
    *total = part;
}

extern "C" __global__ void histogram(const int *values, unsigned *counts) {
  atomicAdd(&counts[values[blockIdx.x * blockDim.x + threadIdx.x] % 16], 1);
}

extern "C" __global__ void coordinates(int4 *points) {
  const dim3 block = blockDim;
  const dim3 size(gridDim.x * block.x, gridDim.y * block.y,
                  gridDim.z * block.z);
  const uint3 at = make_uint3(blockIdx.x * block.x + threadIdx.x,
                              blockIdx.y * block.y + threadIdx.y,
                              blockIdx.z * block.z + threadIdx.z);
  points[(at.z * size.y + at.y) * size.x + at.x] =
      make_int4(at.x, at.y, at.z, size.z);
}
