// What the calls that NVRTC lacks should mean, in those that it has.
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

typedef __nv_bfloat16 __hip_bfloat16;
typedef __nv_bfloat162 __hip_bfloat162;
typedef cuFloatComplex hipFloatComplex, hipComplex;
typedef cuDoubleComplex hipDoubleComplex;

namespace corrected {

// NVRTC takes these, but the driver refuses its PTX.
SAME_AS(__all, __all_sync(__activemask(), a...))
SAME_AS(__any, __any_sync(__activemask(), a...))
SAME_AS(__ballot, __ballot_sync(__activemask(), a...))

} // namespace corrected

namespace missing {

SAME_AS(__match_any, __match_any_sync(__activemask(), a...))
SAME_AS(__match_all, __match_all_sync(__activemask(), a...))
SAME_AS(__lane_id, threadIdx.x % 32)
SAME_AS(__lanemask_eq, 1u << __lane_id())
SAME_AS(__lanemask_lt, __lanemask_eq() - 1)
SAME_AS(__lanemask_gt, ~(__lanemask_eq() | __lanemask_lt()))

SAME_AS(__lastbit_u32_u64, __ffsll(a...) - 1u)
#define BIT_FIELDS(T, suffix)                                                  \
  __device__ T __bitextract_##suffix(T x, unsigned at, unsigned width) {       \
    return x >> at & ((T)1 << width) - 1;                                      \
  }                                                                            \
  __device__ T __bitinsert_##suffix(T x, T y, unsigned at, unsigned width) {   \
    const T mask = ((T)1 << width) - 1 << at;                                  \
    return x & ~mask | y << at & mask;                                         \
  }
BIT_FIELDS(unsigned, u32)
BIT_FIELDS(unsigned long long, u64)

SAME_AS(atomicAddNoRet, void(::atomicAdd(a...)))
SAME_AS(safeAtomicAdd, ::atomicAdd(a...))
SAME_AS(unsafeAtomicAdd, ::atomicAdd(a...))
SAME_AS(safeAtomicMin, atomicMin(a...))
SAME_AS(unsafeAtomicMin, atomicMin(a...))
SAME_AS(safeAtomicMax, atomicMax(a...))
SAME_AS(unsafeAtomicMax, atomicMax(a...))

SAME_AS(powi, pow(a...))
SAME_AS(powif, pow(a...))
__device__ bool isnormal(float x) { return isfinite(x) && fabs(x) >= 0x1p-126; }
__device__ bool isnormal(double x) {
  return isfinite(x) && fabs(x) >= 0x1p-1022;
}
__device__ bool isgreater(double x, double y) { return x > y; }
__device__ bool isgreaterequal(double x, double y) { return x >= y; }
__device__ bool isless(double x, double y) { return x < y; }
__device__ bool islessequal(double x, double y) { return x <= y; }
__device__ bool islessgreater(double x, double y) { return x < y || x > y; }
__device__ bool isunordered(double x, double y) { return x != x || y != y; }

#define COMPLEX(name) SAME_AS(hip##name, cu##name(a...))
#define COMPLEX_PAIR(name) COMPLEX(name) COMPLEX(name##f)
COMPLEX_PAIR(Creal)
COMPLEX_PAIR(Cimag)
COMPLEX_PAIR(Conj)
COMPLEX_PAIR(Cadd)
COMPLEX_PAIR(Csub)
COMPLEX_PAIR(Cmul)
COMPLEX_PAIR(Cfma)
COMPLEX_PAIR(Cdiv)
COMPLEX_PAIR(Cabs)
COMPLEX(ComplexFloatToDouble)
COMPLEX(ComplexDoubleToFloat)
SAME_AS(make_hipComplex, make_cuComplex(a...))
SAME_AS(make_hipFloatComplex, make_cuFloatComplex(a...))
SAME_AS(make_hipDoubleComplex, make_cuDoubleComplex(a...))
__device__ float hipCsqabsf(float2 z) { return z.x * z.x + z.y * z.y; }
__device__ double hipCsqabs(double2 z) { return z.x * z.x + z.y * z.y; }

} // namespace missing
