// With NVRTC's -G, the PTX assembles.
// RUN: %cudacfg $(devhdr flags --nvrtc -- -G) -S %s -o %t && %cuda_path/bin/ptxas -arch=sm_90 %t -o /dev/null
extern "C" __global__ void k(float *x) {
  assert(x[0] > 0);
  printf("%f", __fadd_rz(x[1], sinf(x[2])));
}
