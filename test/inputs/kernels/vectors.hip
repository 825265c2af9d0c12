// Vector types: their layout everywhere, and their operators on AMD.
#ifdef OURS
#include <devhdr_hip.h>
#endif

#define LAYOUT(type) sizeof(type) * 100 + alignof(type)
#define LAYOUTS(s) LAYOUT(s##1), LAYOUT(s##2), LAYOUT(s##3), LAYOUT(s##4)

KERNEL layouts(int *out) {
  STORE(LAYOUTS(char), LAYOUTS(uchar), LAYOUTS(short), LAYOUTS(ushort),
        LAYOUTS(int), LAYOUTS(uint), LAYOUTS(long), LAYOUTS(ulong),
        LAYOUTS(longlong), LAYOUTS(ulonglong), LAYOUTS(float), LAYOUTS(double),
        LAYOUT(dim3));
}

#ifdef __AMDGCN__
template <class Vector, class Scalar>
static __device__ void operate(Vector *out, Vector a, Vector b, Scalar s) {
  Vector changed[] = {a, a, a, a, a, a};
  changed[0] += b, changed[1] -= s, changed[2] *= b, changed[3] /= s;
  const Vector before = changed[4]++, after = --changed[5];
  STORE(a + b, a - b, a * b, a + s, s - a, s * a, a / s, -a, a * 2, a * 2.5,
        Vector(s), Vector{s}, changed[0], changed[1], changed[2], changed[3],
        changed[4], before, after, a == b ? a : b, a != s ? a : b);
}

KERNEL operateFloat3(float3 *out, const float3 *a, const float3 *b,
                     const float *s) {
  operate(out, a[THREAD], b[THREAD], s[THREAD]);
}
KERNEL operateDouble2(double2 *out, const double2 *a, const double2 *b,
                      const double *s) {
  operate(out, a[THREAD], b[THREAD], s[THREAD]);
}
KERNEL operateShort4(short4 *out, const short4 *a, const short4 *b) {
  operate(out, a[THREAD], b[THREAD], short(THREAD + 1));
}

KERNEL operateInt1(int1 *out, const short *a, const short *b) {
  operate(out, int1(a[THREAD]), int1(b[THREAD]), THREAD + 1);
}

#if HIP_VERSION_MAJOR >= 7
KERNEL indexed(float *out, const float4 *as, const float3 *bs) {
  float4 a = as[THREAD];
  const float3 b = bs[THREAD];
  a[THREAD % 4] = b[THREAD % 3];
  get_native_vector(a) *= 2;
  STORE(a.x, a.y, a.z, a.w, get_native_vector(b)[2],
        make_vector_type<float, 4>(b.y).w);
}
#else
KERNEL indexed(float *out, const float4 *as, const float3 *bs) {
  float4 a = as[THREAD];
  a.data[THREAD % 4] = bs[THREAD].data[THREAD % 3];
  a.data *= 2;
  STORE(a.x, a.y, a.z, a.w);
}
#endif

KERNEL operateOnBits(uint2 *out, const uint2 *as, const uint2 *bs) {
  const uint2 a = as[THREAD], b = bs[THREAD], small = (b & 15u) + 1u;
  STORE(a & b, a | b, a ^ b, ~a, a % small, a / small, a << small, a >> small,
        a >> 3u, 100u % small);
}
#endif
