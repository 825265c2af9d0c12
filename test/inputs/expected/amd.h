// What a call should mean on AMD where hipRTC has a plain bug or lacks it, and
// NVIDIA's recorded results cannot say.
typedef hipFloatComplex cuFloatComplex, cuComplex;
typedef hipDoubleComplex cuDoubleComplex;

struct __hip_bfloat16 {
  __bf16 x;
};
struct alignas(4) __hip_bfloat162 {
  __bf16 x, y;
};

#define OF_HOST(name) __asm(name) __attribute__((visibility("default")))
__device__ double hostJn(int, double) OF_HOST("jn");
__device__ double hostYn(int, double) OF_HOST("yn");

#define REDUCE(name, result)                                                   \
  template <class T>                                                           \
  __device__ T __reduce_##name##_sync(unsigned long long mask, T own) {        \
    T a = own;                                                                 \
    for (int lane = 0; lane < warpSize; ++lane)                                \
      if (T b = ::__shfl(own, lane); mask >> lane & lane != __lane_id())       \
        a = result;                                                            \
    return a;                                                                  \
  }

namespace corrected {

// hipRTC's recurrence loses every digit, or gives NaN, for a small argument.
template <class T> __device__ T jn(int n, T x) { return hostJn(n, x); }
template <class T> __device__ T yn(int n, T x) { return hostYn(n, x); }
SAME_AS(jnf, jn(a...))
SAME_AS(ynf, yn(a...))

#if HIP_VERSION_MAJOR < 7
// They return the new value, and a maximum stores -0 over +0.
#define OF_REALS(name, function)                                               \
  __device__ float name(float *to, float x) { return function(to, x); }        \
  __device__ double name(double *to, double x) { return function(to, x); }
OF_REALS(atomicMin_system, ::atomicMin)
OF_REALS(atomicMax, missing::atomicMax)
OF_REALS(atomicMax_system, missing::atomicMax)
#endif

// It loses lane 63.
SAME_AS(__lanemask_gt, ~1ull << __lane_id() & __activemask())

// With the offset 0 it takes the bit for a signed int.
__device__ int __fns64(unsigned long long mask, unsigned base, int offset) {
  return offset ? ::__fns64(mask, base, offset) : mask >> base & 1 ? base : -1;
}

// As in the scope that hipRTC has.
__device__ float atomicMin_block(float *to, float x) {
  return ::atomicMin(to, x);
}
__device__ double atomicMin_block(double *to, double x) {
  return ::atomicMin(to, x);
}
#if HIP_VERSION_MAJOR >= 7
__device__ float atomicMax_block(float *to, float x) {
  return ::atomicMax(to, x);
}
__device__ double atomicMax_block(double *to, double x) {
  return ::atomicMax(to, x);
}
#endif

// It never finds the match of a NaN, which is its own lane alone.
template <class T> __device__ auto __match_any(T x) {
  const volatile int isNumber = x == x;
  const auto lanes = ::__match_any(isNumber ? x : T(1)) & __ballot(isNumber);
  return x == x ? lanes : 1ull << __lane_id();
}
template <class Mask, class T>
__device__ auto __match_any_sync(Mask mask, T x) {
  return corrected::__match_any(x) & mask;
}

// Unless the lanes are the first ones, __reduce_and_sync, __reduce_or_sync and
// __reduce_xor_sync of hipRTC 7 take each value for a truth value.
REDUCE(and, a bitand b)
REDUCE(or, a | b)
REDUCE(xor, a ^ b)

// They are true for NaN.
__device__ bool operator<=(hip_bfloat16 a, hip_bfloat16 b) {
  return float(a) <= float(b);
}
__device__ bool operator>=(hip_bfloat16 a, hip_bfloat16 b) {
  return float(a) >= float(b);
}

} // namespace corrected

namespace missing {

SAME_AS(__syncwarp, void())
SAME_AS(__tanhf, tanhf(a...))
SAME_AS(sincos, sincosf(a...))
SAME_AS(sincospi, sincospif(a...))

// NVIDIA's are approximations.
#define IN_FLOAT(one, two, function)                                           \
  __device__ __half one(__half a) { return function(a); }                      \
  __device__ __half2 two(__half2 a) {                                          \
    return {missing::one(__low2half(a)), missing::one(__high2half(a))};        \
  }                                                                            \
  __device__ __hip_bfloat16 one(__hip_bfloat16 a) {                            \
    return {__bf16(function(a.x))};                                            \
  }                                                                            \
  __device__ __hip_bfloat162 two(__hip_bfloat162 a) {                          \
    return {__bf16(function(a.x)), __bf16(function(a.y))};                     \
  }
IN_FLOAT(htanh, h2tanh, tanhf)
IN_FLOAT(htanh_approx, h2tanh_approx, tanhf)
IN_FLOAT(hexp, h2exp, expf)
IN_FLOAT(hexp10, h2exp10, exp10f)

__device__ __hip_bfloat16 atomicAdd(__hip_bfloat16 *to, __hip_bfloat16 a) {
  return {atomicAdd(&to->x, a.x)};
}
__device__ __hip_bfloat162 atomicAdd(__hip_bfloat162 *to, __hip_bfloat162 a) {
  return {atomicAdd(&to->x, a.x), atomicAdd(&to->y, a.y)};
}

// As for a pair of halves.
__device__ bool operator!=(__hip_bfloat162 a, __hip_bfloat162 b) {
  return a.x != b.x || a.y != b.y;
}

__device__ int __uni_sync(unsigned long long mask, int vote) {
  return __all_sync(mask, vote) | !__any_sync(mask, vote);
}

REDUCE(add, 0u + a + b)
REDUCE(min, min(a, b))
REDUCE(max, max(a, b))

#define COMPLEX(name) SAME_AS(cu##name, hip##name(a...))
COMPLEX(Cmul)
COMPLEX(Cmulf)
COMPLEX(Cfma)
COMPLEX(Cfmaf)
COMPLEX(Cdiv)
COMPLEX(Cdivf)
COMPLEX(Cabs)
COMPLEX(Cabsf)

} // namespace missing
