extern "C" __global__ void k(int *p) { printf("%d %s\n", p[threadIdx.x], "x"); }
