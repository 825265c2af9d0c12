extern "C" __global__ void k(int **p) {
  free(p[0]);
  p[threadIdx.x] = (int *)malloc(16);
}
