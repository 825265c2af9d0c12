extern "C" __global__ void k(float *p, unsigned *q) {
  float x = p[threadIdx.x] * 2;
  unsigned bits;
  memcpy(&bits, &x, sizeof x);
  q[threadIdx.x] = bits >> 3;
}
