// HIP programming guide, "Index built-ins"; CUDA C++ programming guide, "Built-in Variables".
include "devhdr/defs/hip/compiler.td"
include "devhdr/defs/hip/idioms.td"

defvar GridAxes = ["x", "y", "z"];

let header = HipHeader in {
  def : Topic<"Where a thread is in the grid">;

  let essential = true in
    def : Fragment<"devhdr/defs/hip/dim3.h", ["dim3", "__devhdr_triple"]>;
  let keptWith = ["uint3"] in
    def : Code<"template <> struct __devhdr_triple<uint3> { typedef void __type; };">;

  let essential = true in
    defm : Primitives<"indices.h", ["threadIdx", "blockIdx", "blockDim", "gridDim"]>;

  let when = HipDialect in
    foreach axis = GridAxes in {
      def : Macro<"hipThreadIdx_"#axis, "(threadIdx."#axis#")">;
      def : Macro<"hipBlockIdx_"#axis, "(blockIdx."#axis#")">;
      def : Macro<"hipBlockDim_"#axis, "(blockDim."#axis#")">;
      def : Macro<"hipGridDim_"#axis, "(gridDim."#axis#")">;
    }
}

let essential = true in {
  let when = Or<[IsNVPTX, Wave32]> in
    def : Shared<["warpSize"], "static constexpr int warpSize = 32;">;
  let when = Wave64 in
    def : Shared<["warpSize"], "static constexpr int warpSize = 64;">;
  // hipRTC's Clang has these and newer ones do not, so an #if would take another path and say nothing.
  foreach name = ["__AMDGCN_WAVEFRONT_SIZE", "__AMDGCN_WAVEFRONT_SIZE__"] in {
    def : Predefined<name, "32", Wave32>;
    def : Predefined<name, "64", Wave64>;
  }
  // SPIR-V learns it only when the module is loaded.
  let when = SPIRV.selectedBy in
    def : Shared<["warpSize"], [{
      static constexpr struct __devhdr_warpSize {
        __device__ operator int() const { return __builtin_amdgcn_wavefrontsize(); }
      } warpSize{};
    }]>;
}
