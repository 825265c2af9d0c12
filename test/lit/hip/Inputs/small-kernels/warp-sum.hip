extern "C" __global__ void k(int *p) {
#if HIP_VERSION_MAJOR >= 7
  p[threadIdx.x] = __reduce_add_sync(~0ull, p[threadIdx.x]) +
                   __shfl_xor_sync(~0ull, p[0], 1);
#else
  p[threadIdx.x] += __shfl_xor(p[threadIdx.x], 1);
#endif
}
