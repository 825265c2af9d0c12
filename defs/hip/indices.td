// HIP programming guide, "Index built-ins"; CUDA C++ programming guide, "Built-in Variables".
include "devhdr/defs/hip/compiler.td"
include "devhdr/defs/hip/idioms.td"

defvar GridAxes = ["x", "y", "z"];

let header = HipHeader in {
  def : Topic<"Where a thread is in the grid">;

  let essential = true, when = Not<AsHipRtc> in
    def : Fragment<"devhdr/defs/hip/dim3.h", ["dim3", "__devhdr_triple"]>;
  let when = Not<AsHipRtc> in
    def : Code<"template <> struct __devhdr_triple<uint3> { typedef void __type; };">;
  let essential = true, when = AsHipRtc in
    def : Fragment<"devhdr/defs/hip/hiprtc/dim3.h", ["dim3"]>;

  let when = And<[IsAMDGPU, Not<AsHipRtc>]> in
    def : Fragment<"devhdr/defs/hip/amdgpu/axis.h", ["__devhdr_axis"]>;
  let when = AsHipRtc in
    def : Fragment<"devhdr/defs/hip/hiprtc/axis.h", ["__devhdr_axis"]>;
  let essential = true in
    defm : Primitives<"indices.h", ["threadIdx", "blockIdx", "blockDim", "gridDim"]>;

  let when = AddsToHip in
    foreach axis = GridAxes in {
      def : Macro<"hipThreadIdx_"#axis, "(threadIdx."#axis#")">;
      def : Macro<"hipBlockIdx_"#axis, "(blockIdx."#axis#")">;
      def : Macro<"hipBlockDim_"#axis, "(blockDim."#axis#")">;
      def : Macro<"hipGridDim_"#axis, "(gridDim."#axis#")">;
    }
}

// SPIR-V learns it only when the module is loaded, and hipRTC 7 does not tell before it optimises.
def LateWarpSize : Or<[SPIRV.selectedBy, And<[AsHipRtc, Hip7]>]>;

let essential = true in {
  let when = And<[Or<[IsNVPTX, Wave32]>, Not<LateWarpSize>]> in
    def : Shared<["warpSize"], "static constexpr int warpSize = 32;">;
  let when = And<[Wave64, Not<LateWarpSize>]> in
    def : Shared<["warpSize"], "static constexpr int warpSize = 64;">;
  // hipRTC 6's Clang has these and newer ones do not, so an #if would take another path and say nothing.
  foreach name = ["__AMDGCN_WAVEFRONT_SIZE", "__AMDGCN_WAVEFRONT_SIZE__"] in {
    def : Predefined<name, "32", And<[Wave32, Not<LateWarpSize>]>>;
    def : Predefined<name, "64", And<[Wave64, Not<LateWarpSize>]>>;
  }
  let when = LateWarpSize in
    def : Shared<["warpSize"], [{
      static constexpr struct __devhdr_warpSize {
        __device__ __forceinline__ operator int() const noexcept { return __builtin_amdgcn_wavefrontsize(); }
      } warpSize{};
    }]>;
}
