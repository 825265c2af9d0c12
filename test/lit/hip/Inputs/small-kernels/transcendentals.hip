// Clang's own header approximates these under some options. hipRTC's never.
extern "C" __global__ void k(float *p) {
  p[0] = sinf(p[1]) + cosf(p[2]) + logf(p[3]) + log2f(p[4]) + expf(p[5]);
  // A function that is declared const would draw a warning.
  sin(*p), fabs(*p), erfc(*p);
}
