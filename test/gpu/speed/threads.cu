LOOP(shuffleSum, float, 32, y = x * r; for (int d = 16; d; d /= 2) y += __shfl_xor_sync(~0u, y, d); s += y)
LOOP(shuffleDouble, double, 32, y = x * r; for (int d = 16; d; d /= 2) y += __shfl_down_sync(~0u, y, d); s += y)
LOOP(shuffleScan, unsigned, 32, for (int d = 1; d < 32; d *= 2) {
  y = __shfl_up_sync(~0u, s, d);
  if (threadIdx.x % 32 >= d)
    s += y;
})
LOOP(votes, unsigned, 256, s += __popc(__ballot_sync(~0u, x & 16)) + __any_sync(~0u, x < y) + __all_sync(~0u, x); x = x * 5 + r)
LOOP(matches, unsigned, 32, s += __match_any_sync(~0u, x >> 29); x = x * 5 + r)
LOOP(warpReductions, unsigned, 128, s += __reduce_add_sync(~0u, x) ^ __reduce_max_sync(~0u, s); x = x * 5 + r)
LOOP(barriers, unsigned, 64, s += __syncthreads_count(x & 16) + __syncthreads_or(x < y); x = x * 5 + r)

KERNEL(atomicFloats, float, float, 32768) { atomicAdd(o + THREAD % 65536, 1.f + (a[THREAD] > 1)); }
KERNEL(atomicDoubles, float, double, 32768) { atomicAdd(o + THREAD % 65536, 1. + (a[THREAD] > 1)); }
KERNEL(atomicExtremes, int, int, 32768) {
  atomicMax(o + THREAD % 65536, a[THREAD]);
  atomicOr(o + 65536 + THREAD % 65536, b[THREAD]);
}
KERNEL(atomicCounter, float, unsigned, 32768) {
  if (a[THREAD] > 1)
    atomicAdd(o, 1);
}
KERNEL(atomicTicket, float, unsigned, 32768) {
  if (a[THREAD] > 1)
    o[1 + atomicAdd(o, 1)] = 1;
}
KERNEL(atomicExchanges, unsigned, unsigned, 8192) {
  unsigned *const at = o + THREAD % 262144;
  for (unsigned seen = *at, before = ~seen; seen != before;)
    seen = atomicCAS(at, before = seen, seen + a[THREAD]);
}
KERNEL(orderedAtomics, unsigned, unsigned, 4096) {
  unsigned *const own = o + THREAD;
  __nv_atomic_store_n(own, a[THREAD], __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_DEVICE);
  const unsigned seen = __nv_atomic_load_n(own, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_fetch_add(own, seen, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_BLOCK);
}
KERNEL(histogram, unsigned, unsigned, 1056) {
  __shared__ unsigned bins[256];
  bins[threadIdx.x] = 0;
  __syncthreads();
  for (int j = THREAD; j < n; j += THREADS)
    atomicAdd(bins + (a[j] >> 8 & 255), 1);
  __syncthreads();
  atomicAdd(o + threadIdx.x, bins[threadIdx.x]);
}
KERNEL(sharedFloatAtomics, unsigned, float, 4096) {
  __shared__ float bins[256];
  bins[threadIdx.x] = 0;
  __syncthreads();
  for (unsigned r = 0, x = a[THREAD]; r < 32; r++)
    atomicAdd(bins + ((x = x * 1664525 + r) >> 24), 1.f);
  __syncthreads();
  o[THREAD] = bins[threadIdx.x];
}
KERNEL(treeSum, float, float, 131072) {
  __shared__ float partial[256];
  partial[threadIdx.x] = a[THREAD];
  __syncthreads();
  for (unsigned d = blockDim.x / 2; d > 0; d /= 2) {
    if (threadIdx.x < d)
      partial[threadIdx.x] += partial[threadIdx.x + d];
    __syncthreads();
  }
  if (threadIdx.x == 0)
    o[blockIdx.x] = partial[0];
}
