// Which of the like calls are merged depends on how the functions are declared.
extern "C" __global__ void k(double *p, float *q) {
  const double x = p[threadIdx.x], n = p[64];
  if (abs(x) < 1)
    p[0] = sin(acos(x)) != 0 ? sin(n * acos(x)) / sin(acos(x))
                             : n * cos(n * acos(x)) / x;
  *q = __float2int_rn(cbrt(*q) + exp10(*q)) + erfc(q[1]);
  q[2] = sinf(q[3]) * cosf(q[3]) + tanhf(sinf(q[3])) + powf(q[3], q[4]);
}
