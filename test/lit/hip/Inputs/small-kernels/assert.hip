#include <assert.h>
extern "C" __global__ void k(int *p) {
  assert(p[0] > 0);
  p[1] = 1;
}
