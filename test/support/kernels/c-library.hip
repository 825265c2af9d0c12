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
