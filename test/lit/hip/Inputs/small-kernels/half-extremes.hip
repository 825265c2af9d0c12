extern "C" __global__ void k(__half *p, int count) {
  for (int i = 0; i < count; ++i) {
    p[2 * i] = __hmin(p[2 * i + 64], p[2 * i + 128]);
    p[2 * i + 1] = __hmax(p[2 * i + 65], p[2 * i + 129]);
  }
}
