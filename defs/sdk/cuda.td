include "devhdr/defs/hip/math/constants.td"
include "devhdr/defs/sdk/stand-in.td"

defm : CoveredByHipHeader<[
  "builtin_types.h", "common_functions.h", "cuda.h", "cuda_device_runtime_api.h", "cuda_runtime.h",
  "cuda_runtime_api.h", "device_atomic_functions.h", "device_double_functions.h", "device_functions.h",
  "device_launch_parameters.h", "device_types.h", "driver_types.h", "host_defines.h", "math_constants.h",
  "math_functions.h", "nv/target", "sm_20_atomic_functions.h", "sm_20_intrinsics.h", "sm_30_intrinsics.h",
  "sm_32_atomic_functions.h", "sm_32_intrinsics.h", "sm_35_atomic_functions.h", "sm_35_intrinsics.h",
  "sm_60_atomic_functions.h", "sm_61_intrinsics.h", "surface_functions.h", "surface_indirect_functions.h",
  "surface_types.h", "texture_fetch_functions.h", "texture_indirect_functions.h", "texture_types.h",
  "vector_functions.h", "vector_types.h"]>;

let header = StandIn<"cuda.h">, when = And<[CudaDialect, Not<Defined<"CUDA_VERSION">>]> in
  def : Macro<"CUDA_VERSION", "CUDART_VERSION">;

let header = StandIn<"math_constants.h"> in
  defm : MathConstantsOf<"CUDART_">;

def : Topic<"Clang's own wrapper of this header needs __host__ and __device__">;

def Algorithm : Header<"sdk/algorithm", "lets <algorithm> come before devhdr_hip.h.">;
let header = Algorithm in {
  def : Include<HipHeader>;
  def : Code<"#include_next <algorithm>">;
}
