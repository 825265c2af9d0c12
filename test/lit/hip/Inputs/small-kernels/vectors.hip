extern "C" __global__ void k(float4 *p, float3 *q, uchar4 *r) {
  const unsigned i = threadIdx.x;
  p[i] = p[i] * 2.f + make_float4(q[i].x, q[i].y, q[i].z, 1);
  q[i] -= q[0];
  r[i] = r[i] ^ r[0];
}
