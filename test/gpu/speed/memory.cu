template <class T, int N, int Alignment = alignof(T)> struct alignas(Alignment) Row {
  T v[N];
};
typedef Row<float, 12, 16> Row48;
typedef Row<double, 10> Row80;
typedef Row<float, 29> Row116;
typedef Row<float, 64, 16> Row256;

KERNEL(copyFloat, float, float, 262144) { o[THREAD] = a[THREAD]; }
KERNEL(copyFloat2, float2, float2, 131072) { o[THREAD] = a[THREAD]; }
KERNEL(copyFloat3, float3, float3, 65536) { o[THREAD] = a[THREAD]; }
KERNEL(copyFloat4, float4, float4, 65536) { o[THREAD] = a[THREAD]; }
KERNEL(copyByCasts, float, float, 65536) { ((float4 *)o)[THREAD] = ((float4 *)a)[THREAD]; }
KERNEL(copyDouble2, double2, double2, 65536) { o[THREAD] = a[THREAD ^ 1]; }
KERNEL(copy48, Row48, Row48, 16384) { o[THREAD] = a[THREAD ^ 1]; }
KERNEL(copy80, Row80, Row80, 8192) { o[THREAD] = a[THREAD ^ 1]; }
KERNEL(copy116, Row116, Row116, 8192) { o[THREAD] = a[THREAD ^ 1]; }
KERNEL(copy256, Row256, Row256, 4096) { o[THREAD] = a[THREAD ^ 1]; }
KERNEL(zero48, Row48, Row48, 16384) { o[THREAD] = Row48{}; }
KERNEL(zeroFloat4, float4, float4, 65536) { o[THREAD] = make_float4(0, 0, 0, 0); }
KERNEL(copyByMemcpy, int, int, 16384) { memcpy(o + 4 * THREAD, a + 4 * THREAD, 16); }

KERNEL(copyThroughLocal, float4, float4, 65536) {
  const float4 v = a[THREAD];
  o[THREAD] = v;
}
KERNEL(copyThroughShared, uint4, uint4, 65536) {
  __shared__ uint4 staged[256];
  staged[threadIdx.x] = a[THREAD];
  __syncthreads();
  o[THREAD] = staged[threadIdx.x ^ 37];
}
KERNEL(addFloat4, float4, float4, 65536) {
  const float4 x = a[THREAD], y = __ldg(b + THREAD);
  o[THREAD] = make_float4(x.x + y.x, x.y + y.y, x.z + y.z, x.w + y.w);
}
KERNEL(pixels, uchar4, uchar4, 262144) {
  const uchar4 p = a[THREAD];
  const unsigned char grey = (77 * p.x + 150 * p.y + 29 * p.z) >> 8;
  o[THREAD] = make_uchar4(grey, grey, grey, p.w);
}
KERNEL(streaming, float, float, 262144) { __stcs(o + THREAD, __ldcs(a + THREAD) * __ldcg(b + THREAD)); }

KERNEL(strideSum, float, float, 1056) {
  float s = 0;
  for (int j = THREAD; j < n; j += THREADS)
    s += a[j];
  o[THREAD] = s;
}
KERNEL(strideSumUnsigned, float, float, 1056) {
  float s = 0;
  for (unsigned j = THREAD; j < n; j += gridDim.x * blockDim.x)
    s += a[j];
  o[THREAD] = s;
}
KERNEL(strideDotWide, float, float, 1056) {
  float s = 0;
  for (size_t j = THREAD; j < n; j += (size_t)gridDim.x * blockDim.x)
    s += a[j] * b[j];
  o[THREAD] = s;
}
KERNEL(strideSumMixed, float, float, 1056) {
  float s = 0;
  for (int j = THREAD; j < n; j += gridDim.x * blockDim.x)
    s = fmaxf(s, a[j]);
  o[THREAD] = s;
}
KERNEL(strideSaxpy, float, float, 1056) {
  for (int j = THREAD; j < n; j += THREADS)
    o[j] = 2.5f * a[j] + b[j];
}
KERNEL(rowSum, float, float, 4096) {
  const int width = n / 4096;
  float s = 0;
  for (int j = threadIdx.x; j < width; j += blockDim.x)
    s += a[blockIdx.x * width + j];
  o[THREAD] = s;
}
KERNEL(gather, unsigned, unsigned, 32768) { o[THREAD] = b[a[THREAD] * 2654435761u % n]; }
KERNEL(transpose, float, float, 65536) {
  __shared__ float tile[32][33];
  const int x = threadIdx.x % 32, y = threadIdx.x / 32, left = blockIdx.x % 256 * 32, top = blockIdx.x / 256 * 32;
  for (int j = y; j < 32; j += 8)
    tile[j][x] = a[(top + j) * 8192 + left + x];
  __syncthreads();
  for (int j = y; j < 32; j += 8)
    o[(left + j) * 8192 + top + x] = tile[x][j];
}
KERNEL(localArray, unsigned, unsigned, 4096) {
  unsigned counts[48] = {}, x = a[THREAD], s = 0;
  for (int r = 0; r < 64; r++)
    counts[(x = x * 1664525 + 1013904223) % 48]++;
  for (int r = 0; r < 48; r++)
    s += counts[r] * r;
  o[THREAD] = s;
}
