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
      scope::pow(x, x), scope::tanh(x), scope::fmod(x, x + 1), scope::abs(x),  \
      scope::round(x), scope::erf(x)

template <class T> static __device__ void callAll(T *out, const T *in) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  const T results[] = {CALLS(, in[i]), CALLS(STD, in[i])};
  out += 32 * i;
  for (const T result : results)
    *out++ = result;
}

KERNEL floats(float *out, const float *in) { callAll(out, in); }
KERNEL doubles(double *out, const double *in) { callAll(out, in); }
