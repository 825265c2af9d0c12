// NVIDIA's own libraries, on top of each set of headers.
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <curand_kernel.h>
#include <mma.h>

KERNEL(cubReduce, float, float, 131072) {
  using Reduce = cub::BlockReduce<float, 256>;
  __shared__ Reduce::TempStorage storage;
  const float sum = Reduce(storage).Sum(a[THREAD]);
  if (threadIdx.x == 0)
    o[blockIdx.x] = sum;
}
KERNEL(cubScan, unsigned, unsigned, 131072) {
  using Scan = cub::BlockScan<unsigned, 256>;
  __shared__ Scan::TempStorage storage;
  Scan(storage).ExclusiveSum(a[THREAD], o[THREAD]);
}
KERNEL(cubSort, unsigned, unsigned, 4096) {
  using Sort = cub::BlockRadixSort<unsigned, 256, 2>;
  __shared__ Sort::TempStorage storage;
  unsigned keys[2] = {a[THREAD], b[THREAD]};
  Sort(storage).Sort(keys);
  o[THREAD] = keys[0] ^ keys[1];
}
KERNEL(randomNumbers, float, float, 4096) {
  curandStatePhilox4_32_10_t state;
  curand_init(n, THREAD, 0, &state);
  float s = 0;
  for (int r = 0; r < 64; r++)
    s += curand_uniform(&state);
  o[THREAD] = s;
}
KERNEL(tensorCores, __half, float, 4096) {
  using namespace nvcuda::wmma;
  fragment<matrix_a, 16, 16, 16, __half, row_major> left;
  fragment<matrix_b, 16, 16, 16, __half, col_major> right;
  fragment<accumulator, 16, 16, 16, float> sum;
  fill_fragment(sum, 0.f);
  for (int t = 0; t < n / 262144; t += 16) {
    load_matrix_sync(left, a + THREAD / 8192 * 4096 + t, 256);
    load_matrix_sync(right, b + THREAD / 32 % 256 * 4096 + t, 256);
    mma_sync(sum, left, right, sum);
  }
  store_matrix_sync(o + THREAD / 32 * 256, sum, 16, mem_row_major);
}
