// Every conversion of hip/hip_fp8.h, on each of 65,536 patterns of bits. With
// CORRECTED, what ROCm gets wrong is spelled with what it gets right.

// The instructions of a processor that has them, from the formats' definitions.
namespace model {
#ifdef __gfx942__
constexpr bool fnuz = true;
#else
constexpr bool fnuz = false;
#endif

__device__ float magnitude(int code, int fraction) {
  const int exponent = code >> fraction, bias = (64 >> fraction) - 1 + fnuz;
  const int digits = code % (1 << fraction) + (exponent ? 1 << fraction : 0);
  return __builtin_ldexpf(digits, (exponent ? exponent : 1) - bias - fraction);
}
__device__ int largest(int fraction) {
  return fnuz ? 0x7f : fraction == 3 ? 0x7e : 0x7b;
}
__device__ float widen(int word, int fraction) {
  const int code = word & 0x7f;
  if (fnuz ? (word & 0xff) == 0x80 : code > largest(fraction))
    return code != 0x7c  ? __builtin_nanf("")
           : word & 0x80 ? -__builtin_inff()
                         : __builtin_inff();
  return magnitude(code, fraction) * (word & 0x80 ? -1 : 1);
}
__device__ int narrow(float x, int fraction) {
  const int sign = __builtin_signbit(x) ? 0x80 : 0;
  const float size = __builtin_fabsf(x);
  int code = 0;
  for (int step = 64; step; step /= 2)
    code += step * (magnitude(code + step, fraction) <= size);
  const float tie =
      (magnitude(code, fraction) + magnitude(code + 1, fraction)) / 2;
  code += size > tie || (size == tie && code % 2);
  if (x != x || code > largest(fraction))
    return fnuz ? 0x80 : sign | (x != x ? 0x7f : largest(fraction) + 1);
  return fnuz && !code ? 0 : sign | code;
}
typedef float Pair __attribute__((ext_vector_type(2)));
} // namespace model

#define __builtin_amdgcn_cvt_f32_fp8(x, byte) model::widen(x, 3)
#define __builtin_amdgcn_cvt_f32_bf8(x, byte) model::widen(x, 2)
#define WIDEN_TWO(x, n)                                                        \
  (model::Pair{model::widen(x, n), model::widen(x >> 8, n)})
#define __builtin_amdgcn_cvt_pk_f32_fp8(x, word) WIDEN_TWO(x, 3)
#define __builtin_amdgcn_cvt_pk_f32_bf8(x, word) WIDEN_TWO(x, 2)
#define NARROW_TWO(a, b, n) (model::narrow(a, n) | model::narrow(b, n) << 8)
#define __builtin_amdgcn_cvt_pk_fp8_f32(a, b, old, word) NARROW_TWO(a, b, 3)
#define __builtin_amdgcn_cvt_pk_bf8_f32(a, b, old, word) NARROW_TWO(a, b, 2)

#include <hip/hip_fp8.h>

template <class To, class From> __device__ To as(From from) {
  To to;
  __builtin_memcpy(&to, &from, sizeof to);
  return to;
}

// Writes numbers one after another, with one NaN for all.
struct Results {
  float *next;
  __device__ void operator()(double x) { *next++ = x == x ? x : 1e30f; }
  __device__ void operator()(float2 x) { (*this)(x.x), (*this)(x.y); }
};

// ROCm casts an infinity, for which C has no result.
template <class Integer, class One> __device__ Integer toInteger(One a) {
#ifdef VENDOR
  const Integer most = ~0ull >> (64 - 8 * sizeof most + (Integer(-1) < 0));
  if (__builtin_isinf(float(a)))
    return float(a) > 0 ? most : ~most;
#endif
  return a;
}

// ROCm shifts a tiny number by more than 63 places, for which C has no result.
template <class Real> __device__ Real defined(Real x) {
#ifdef VENDOR
  if (__builtin_fabs(x) < (sizeof x == 4 ? 0x1p-45 : 0x1p-19))
    return x * 0;
#endif
  return x;
}

template <class One, class Two, class Four>
__device__ void widen(Results put, unsigned short bits) {
  const One one = as<One>((unsigned char)bits);
  put(float(one)), put(double(one)), put(bool(one));
  put(float(one.operator __half())), put(float(one.operator __hip_bfloat16()));
  put(toInteger<char>(one)), put(toInteger<signed char>(one));
  put(toInteger<unsigned char>(one));
  put(toInteger<short>(one)), put(toInteger<unsigned short>(one));
  put(toInteger<int>(one)), put(toInteger<unsigned>(one));
  put(toInteger<long>(one)), put(toInteger<unsigned long>(one));
  put(toInteger<long long>(one)), put(toInteger<unsigned long long>(one));

  const Two two = as<Two>(bits);
  put(two.operator float2()), put(__half22float2(two.operator __half2()));
  const float4 four = as<Four>(bits * 0x9e3779b1u);
  put(four.x), put(four.y), put(four.z), put(four.w);
  put(One::__we), put(Two::__wm), put(Four::__default_interpret);
}

template <class One, class Two, class Four>
__device__ void narrow(Results put, unsigned short bits) {
  const auto format = One::__default_interpret;
  const __half h = __ushort_as_half(bits);
  const __hip_bfloat16 b = defined(float(__ushort_as_bfloat16(bits)));
  // Next to each tie, on either side.
  const float f = defined(as<float>(as<int>(float(h)) + bits % 3 - 1));
  const double d = defined(float(h) * (1 + 0x1p-40 * (bits % 3 - 1)));
  const float other = __ushort_as_half(bits * 8643);

  put(One(h).__x), put(One(b).__x), put(One(f).__x), put(One(d).__x);
  put(One(bits).__x), put(One(short(bits)).__x), put(One(bits - 999).__x);
  put(One(bits * 3u).__x), put(One(-5l * bits).__x), put(One(7ul * bits).__x);
  put(__hip_cvt_halfraw_to_fp8(h, __HIP_NOSAT, format));
  put(__hip_cvt_bfloat16raw_to_fp8(b, __HIP_NOSAT, format));
  put(__hip_cvt_float_to_fp8(f, __HIP_NOSAT, format));
  put(__hip_cvt_double_to_fp8(d, __HIP_NOSAT, format));

  const __half2 halves(h, __float2half(other));
  const __hip_bfloat162 brains(b, __float2bfloat16(other));
  const float2 floats = make_float2(f, other);
  const double2 doubles = make_double2(d, defined<double>(other));
  put(__hip_cvt_halfraw2_to_fp8x2(halves, __HIP_NOSAT, format));
  put(__hip_cvt_bfloat16raw2_to_fp8x2(brains, __HIP_NOSAT, format));
  put(__hip_cvt_float2_to_fp8x2(floats, __HIP_NOSAT, format));
  put(__hip_cvt_double2_to_fp8x2(doubles, __HIP_NOSAT, format));
  put(Two(doubles).__x);

  const auto putFour = [&](unsigned x) { put(x & 0xffff), put(x >> 16); };
  putFour(Four(make_float4(f, other, 1, -f)).__x);
  putFour(Four(make_double4(d, 2, -d, doubles.y)).__x);
#ifdef CORRECTED
  const auto join = [](One low, One high) { return low.__x | high.__x << 8; };
  put(join(f, other));
  put(join(halves.x, halves.y)), put(join(brains.x, brains.y));
  put(join(halves.x, halves.y)), put(join(halves.y, halves.x));
  put(join(brains.x, brains.y)), put(join(brains.y, brains.x));
#else
  put(Two(floats).__x), put(Two(halves).__x), put(Two(brains).__x);
  putFour(Four(halves, __lowhigh2highlow(halves)).__x);
  putFour(Four(brains, __lowhigh2highlow(brains)).__x);
#endif
}

#define KERNEL(way, name)                                                      \
  extern "C" __global__ void way##_##name(float *out) {                        \
    for (unsigned bits = threadIdx.x; bits < 65536; bits += blockDim.x)        \
      way<__hip_fp8_##name, __hip_fp8x2_##name, __hip_fp8x4_##name>(           \
          {out + 32 * bits}, bits);                                            \
  }
#define KERNELS(name) KERNEL(widen, name) KERNEL(narrow, name)

#if HIP_FP8_TYPE_OCP
KERNELS(e4m3)
KERNELS(e5m2)
#endif
#if HIP_FP8_TYPE_FNUZ
KERNELS(e4m3_fnuz)
KERNELS(e5m2_fnuz)
#endif
