// The C and C++ headers, before and after ours, change no call.
#ifdef OURS
#include <math.h>

#include <devhdr_hip.h>

#include <cmath>
#include <cstdlib>
#define STD std
#else
#define STD
#endif

#define CALLS(scope, x)                                                        \
  scope::sin(x), scope::cos(x), scope::tan(x), scope::exp(x), scope::log(x),   \
      scope::exp2(x), scope::log2(x), scope::log10(x), scope::sqrt(x),         \
      scope::tanh(x), scope::fmod(x, x + 1), scope::abs(x), scope::round(x),   \
      scope::erf(x)

KERNEL floats(float *out, const float *x) {
  STORE(CALLS(, x[THREAD]), CALLS(STD, x[THREAD]));
}

KERNEL doubles(double *out, const double *x) {
  STORE(CALLS(, x[THREAD]), CALLS(STD, x[THREAD]));
}

#ifdef __AMDGCN__
// hipRTC drops a hexadecimal one.
KERNEL payloads(long long *out) {
  const char *const tags[] = {"", "18", "022", "4194305", "9x", "08"};
  const char *const tag = tags[THREAD % 6];
  STORE(__float_as_int(nanf(tag)), __double_as_longlong(nan(tag)));
}

KERNEL bytes(unsigned char *out, const unsigned char *from) {
  memset(out + THREAD * 64, from[THREAD], THREAD % 23);
  memcpy(out + THREAD * 64 + 25, from + THREAD / 2, THREAD % 39);
}
#endif
