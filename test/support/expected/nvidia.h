// What the calls that NVRTC lacks should mean on NVIDIA, in those that it has.
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

typedef __nv_bfloat16 __hip_bfloat16;
typedef __nv_bfloat162 __hip_bfloat162;

namespace missing {

#define UNSYNCHRONISED(name)                                                   \
  template <class... T> __device__ auto name(T... arguments) {                 \
    return ::name##_sync(__activemask(), arguments...);                        \
  }
UNSYNCHRONISED(__all)
UNSYNCHRONISED(__any)
UNSYNCHRONISED(__ballot)
UNSYNCHRONISED(__shfl)
UNSYNCHRONISED(__shfl_up)
UNSYNCHRONISED(__shfl_down)
UNSYNCHRONISED(__shfl_xor)

inline __device__ unsigned __lane_id() { return threadIdx.x % 32; }

} // namespace missing
