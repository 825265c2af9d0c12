include "devhdr/defs/sdk/stand-in.td"

defm : CoveredByHipHeader<[
  "hip/device_functions.h", "hip/driver_types.h", "hip/hip_common.h", "hip/hip_math_constants.h", "hip/hip_runtime.h",
  "hip/hip_runtime_api.h", "hip/hip_texture_types.h", "hip/hip_vector_types.h", "hip/hip_version.h",
  "hip/math_functions.h", "hip/surface_types.h", "hip/texture_types.h"]>;

def : Topic<"Version and platform">;

let header = StandIn<"hip/hip_version.h">, when = And<[HipDialect, Not<Defined<"HIP_VERSION">>]> in
  def : Macro<"HIP_VERSION", "(HIP_VERSION_MAJOR * 10000000 + HIP_VERSION_MINOR * 100000 + HIP_VERSION_PATCH)">;

let header = StandIn<"hip/hip_runtime.h"> in {
  def : Include<StandIn<"hip/hip_version.h">>;
  let when = And<[CudaDialect, Not<Defined<"__HIP_PLATFORM_NVIDIA__">>]> in
    def : Macro<"__HIP_PLATFORM_NVIDIA__", "1">;
}
