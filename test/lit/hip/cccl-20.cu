// libcu++ and CUB in C++20, also where a JIT names their folder with -I.
// CLANG: 22
// RUN: %python %root/test/harness/vendors.py nvrtc %s -std=c++20
// RUN: %cudacfg -I %cuda_path/include -I %cuda_path/include/cccl -std=c++20 -w -S %s -o %t
// RUN: %cuda_path/bin/ptxas -arch=sm_90 %t -o /dev/null
#include <cub/block/block_histogram.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <cuda/annotated_ptr>
#include <cuda/barrier>

extern "C" __global__ void sortAndCount(unsigned char *values, unsigned *counts) {
  using Sort = cub::BlockRadixSort<unsigned char, 64, 2>;
  using Histogram = cub::BlockHistogram<unsigned char, 64, 2, 256>;
  __shared__ Sort::TempStorage sorting;
  __shared__ Histogram::TempStorage counting;
  unsigned char own[] = {values[threadIdx.x], values[threadIdx.x + 64]};
  Sort(sorting).Sort(own);
  Histogram(counting).Histogram(own, counts);
}

// Clang runs no constructor for a __shared__ variable, and so refuses one of this type.
extern "C" __global__ void meet(cuda::annotated_ptr<int, cuda::access_property::streaming> out) {
  using Barrier = cuda::barrier<cuda::thread_scope_block>;
  alignas(Barrier) __shared__ char bytes[sizeof(Barrier)];
  Barrier &barrier = *reinterpret_cast<Barrier *>(bytes);
  if (threadIdx.x == 0)
    init(&barrier, blockDim.x);
  __syncthreads();
  barrier.arrive_and_wait();
  *out = 1;
}
