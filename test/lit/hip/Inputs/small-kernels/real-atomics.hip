extern "C" __global__ void k(float *p, double *q) {
  p[threadIdx.x] = atomicAdd(p + 64, 1.f);
#if HIP_VERSION_MAJOR >= 7
  q[0] = atomicMin(q + 1, q[2]) + atomicMax_system(q + 3, q[4]);
#endif
}
