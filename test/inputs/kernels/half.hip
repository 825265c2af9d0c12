// The members of the 16-bit floating-point classes.
#ifdef OURS
#include <devhdr_hip.h>
#endif
#ifdef __CUDA_ARCH__
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#else
#include <hip/hip_fp16.h>
#ifdef OURS
#include <hip/hip_bf16.h>
#define __nv_bfloat16 __hip_bfloat16
#endif
#endif

template <class Half>
static __device__ void construct(Half *out, float f, double d, int i,
                                 long long l) {
  Half assigned[3];
  assigned[0] = f, assigned[1] = d, assigned[2] = i;
  STORE(Half(f), Half(d), Half(i), Half(unsigned(i)), Half(short(i)), Half(l),
        Half((unsigned long long)l), assigned[0], assigned[1], assigned[2]);
}

// Out of an integer's range, AMD's results are undefined.
template <class Half> static __device__ void convert(double *out, Half h) {
  const Half small = fabsf(float(h)) < 127 ? h : Half(3.5f);
  const Half positive = fabsf(float(small));
  STORE(float(h), int(small), short(small), (long long)small,
        unsigned(positive), (unsigned short)positive, bool(small));
}

KERNEL constructHalf(__half *out, const float *f, const double *d, const int *i,
                     const long long *l) {
  construct(out, f[THREAD], d[THREAD], i[THREAD], l[THREAD]);
}
KERNEL convertHalf(double *out, const __half *h) { convert(out, h[THREAD]); }

KERNEL contendHalves(__half2 *pairs, const int *x) {
  const __half one = 1;
#ifdef __CUDA_ARCH__
  atomicAdd((__half *)pairs + (x[THREAD] & 7), one);
  atomicAdd(pairs + 4 + (x[THREAD] & 3), __half2(one, -one));
#else
  unsafeAtomicAdd(pairs + 4 + (x[THREAD] & 3), __half2(one, -one));
#endif
}

// hipRTC has no such class.
#if defined(OURS) || defined(__CUDA_ARCH__)
KERNEL constructBfloat(__nv_bfloat16 *out, const float *f, const double *d,
                       const int *i, const long long *l) {
  construct(out, f[THREAD], d[THREAD], i[THREAD], l[THREAD]);
}
KERNEL convertBfloat(double *out, const __nv_bfloat16 *h) {
  convert(out, h[THREAD]);
}
#endif

// Too slow for the CPU model.
#ifdef __CUDA_ARCH__
KERNEL divideEveryPair(unsigned *out) {
  for (unsigned a = THREAD * 64; a < THREAD * 64 + 64; ++a)
    for (unsigned b = 0; b < 65536; ++b) {
      const __half q = __hdiv(__ushort_as_half(a), __ushort_as_half(b));
      out[a] = out[a] * 31 + (__hisnan(q) ? 1 : __half_as_ushort(q));
    }
}
#endif
