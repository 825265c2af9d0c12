extern "C" __global__ void k(int4 *p, int3 *q, double2 *r, uchar2 *s) {
  const unsigned i = threadIdx.x;
  p[i] = ~p[i] % p[1] + (p[2] << 3) - (7 ^ p[3]) * -p[4];
  q[i] = -q[i] * q[1] + (~q[2] >> q[3]);
  r[i] = 1. / r[i] - r[1] / r[2];
  r[1] *= 3;
  s[i]++, --s[0];
}
