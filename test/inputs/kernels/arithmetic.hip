// Calls whose meaning depends on their neighbours, or on overloading.
#ifdef OURS
#include <devhdr_hip.h>
#endif

// hipRTC lets these fuse, so there the expected value passes through memory.
template <class T> static __device__ T apart(T value) {
#ifdef OURS
  return value;
#else
  const volatile T stored = value;
  return stored;
#endif
}

KERNEL roundedNeverFuse(float *out, const float *xs, const float *ys,
                        const float *zs) {
  const float x = xs[THREAD], y = ys[THREAD], z = zs[THREAD];
  STORE(apart(__fmul_rn(x, y)) + z, __fadd_rn(apart(x * z), y),
        __fsub_rn(apart(__fmul_rn(y, z)), x), 1 / apart(__fdiv_rn(x, y)));
}

KERNEL roundedDoublesNeverFuse(double *out, const double *xs, const double *ys,
                               const double *zs) {
  const double x = xs[THREAD], y = ys[THREAD], z = zs[THREAD];
  STORE(apart(__dmul_rn(x, y)) + z, __dadd_rn(apart(x * z), y),
        __dsub_rn(apart(__dmul_rn(y, z)), x), __drcp_rn(apart(__dsqrt_rn(x))));
}

KERNEL mixedOverloads(double *out, const float *xs, const int *ns,
                      const double *ys) {
  const float x = xs[THREAD];
  const int n = ns[THREAD] % 20;
  const double y = ys[THREAD];
  STORE(pow(x, n), pow(y, n), pow(x, 2), fmin(x, n), fmax(n, x), fmod(x, n),
        atan2(n, x), min(x, y), max(y, x), min(n, 3u), abs(x), abs(y), abs(n),
        ldexp(x, n), copysign(x, y), floor(x), rsqrt(x));
}

// NVRTC finds these ambiguous.
#ifdef __AMDGCN__
KERNEL promotedOverloads(double *out, const float *xs, const int *ns,
                         const double *ys) {
  const float x = xs[THREAD];
  const int n = ns[THREAD] % 20;
  const double y = ys[THREAD];
  STORE(pow(x, y), fmin(x, y), atan2(x, y), fmod(x, y), hypot(x, y), sqrt(n),
        exp(n), fma(x, y, n), isnan(n), min(n, 5L));
}
#endif

KERNEL readOnlyLoads(double *out, const char *c, const int *i, const float *f,
                     const double *d) {
  STORE(__ldg(c + THREAD), __ldg(i + THREAD), __ldg(f + THREAD),
        __ldg(d + THREAD));
}
