#include <cuda_bf16.h>
#include <cuda_fp16.h>

// Like LOOP, on numbers of a narrow type that are made from the floats.
#define NARROW(name, T, convert, ...)                                          \
  KERNEL(name, float, T, 4096) {                                               \
    T x = convert(a[THREAD] - 1), y = convert(b[THREAD] / 2), s = x;           \
    for (int r = 0; r < 256; r++) {                                            \
      __VA_ARGS__;                                                             \
    }                                                                          \
    o[THREAD] = s;                                                             \
  }
#define HALF2(name, ...) NARROW(name, __half2, halves, __VA_ARGS__)
#define BFLOAT2(name, ...) NARROW(name, __nv_bfloat162, bfloats, __VA_ARGS__)
static __device__ __half2 halves(float x) { return __floats2half2_rn(x, 1 - x); }
static __device__ __nv_bfloat162 bfloats(float x) { return __floats2bfloat162_rn(x, 1 - x); }

NARROW(halfArithmetic, __half, __float2half, s = __hfma(s, y, x); x = __hmax(__hneg(x), __hsub(s, y)))
NARROW(halfMath, __half, __float2half, s = __hadd(hexp(__hneg(__habs(s))), hsqrt(y)); y = hrcp(s))
NARROW(halfDivision, __half, __float2half, s = __hdiv(__hadd(s, x), y); y = __hadd(y, __habs(x)))
HALF2(half2Arithmetic, s = __hfma2(s, y, x); x = __hmax2(__hneg2(x), __hsub2(s, y)))
HALF2(half2Swaps, s = __hfma2(__lowhigh2highlow(s), y, __lows2half2(x, s)); x = __highs2half2(s, x))
HALF2(half2Comparisons, s = __hfma2(__hgt2(s, y), x, __hle2(x, s)); if (__hbgt2(s, x)) s = __low2half2(s))
HALF2(half2Division, s = __h2div(__hadd2(s, x), y); y = __hadd2(y, __habs2(x)))
HALF2(half2Math, s = __hadd2(h2exp(__hneg2(__habs2(s))), h2rsqrt(y)); y = __hadd2(y, h2floor(s)))
HALF2(half2Mixed, float2 f = __half22float2(s); f.x = f.x * .5f + .1f; f.y = f.y * .25f - .1f;
      s = __float22half2_rn(f); s = __hfma2(__hgt2(s, y), x, __lowhigh2highlow(s)); s = __hfma2_relu(s, y, x);
      if (__hbgt2(s, x)) s = __low2half2(s))
HALF2(half2Shuffles, s = __hfma2(__shfl_xor_sync(~0u, s, 1), y, x))
BFLOAT2(bfloat2Arithmetic, s = __hfma2(s, y, x); x = __hmax2(__hneg2(x), __hsub2(s, y)))
BFLOAT2(bfloat2Conversions, float2 f = __bfloat1622float2(s); s = __floats2bfloat162_rn(f.y * .5f + .1f, f.x - .25f))
BFLOAT2(bfloat2Comparisons, s = __hfma2(__hgt2(s, y), x, __lowhigh2highlow(s)))

KERNEL(copyHalf2, __half2, __half2, 262144) { o[THREAD] = a[THREAD]; }
KERNEL(floatsToHalves, float2, __half2, 131072) { o[THREAD] = __float22half2_rn(a[THREAD]); }
KERNEL(atomicHalves, float, __half2, 16384) { atomicAdd(o + THREAD % 65536, __float2half2_rn(a[THREAD] > 1)); }
