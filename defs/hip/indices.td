// HIP programming guide, "Index built-ins"; CUDA C++ programming guide, "Built-in Variables".
include "devhdr/defs/hip/idioms.td"

defvar GridAxes = ["x", "y", "z"];

// `text` for each axis in turn. `@` stands for its name and `#` for its number.
class ForEachAxis<string text> {
  string lines = !interleave(!foreach(i, !range(GridAxes),
                                      !subst("@", GridAxes[i], !subst("#", !cast<string>(i), text))), "");
}

// The members of an index variable: `text` for each axis, then the conversions.
class IndexMembers<string text> {
  string lines = ForEachAxis<text>.lines#
                 "  __device__ operator dim3() const { return {x, y, z}; }\n"
                 "  template <class __V, class = typename __devhdr_if_uint3<__V>::__type>\n"
                 "  __device__ operator __V() const { return {x, y, z}; }\n";
}

// An empty object whose members x, y and z are computed.
class ComputedIndex<string name, string value>
    : Shared<[name], "static constexpr struct __devhdr_"#name#" {\n"#
                     IndexMembers<"  __declspec(property(get = __@)) unsigned @;\n"
                                 "  __devhdr_inline unsigned __@() {\n    return "#value#";\n  }\n">.lines#
                     "} "#name#"{};">;

// Waves have 32 lanes or 64. Only the built-ins that Clang offers tell which.
defvar Wave32 = And<[AMDGPU.selectedBy, HasBuiltin<"__builtin_amdgcn_ballot_w32">]>;
defvar Wave64 = And<[AMDGPU.selectedBy, Not<HasBuiltin<"__builtin_amdgcn_ballot_w32">>]>;

let header = HipHeader in {
  def : Topic<"Where a thread is in the grid">;

  let essential = true in
    def : Fragment<"devhdr/defs/hip/dim3.h", ["dim3", "__devhdr_if_uint3"]>;
  let keptWith = ["uint3"] in
    def : Code<"template <> struct __devhdr_if_uint3<uint3> { typedef void __type; };">;
}

let when = IsAMDGPU in {
  def : Fragment<"devhdr/defs/hip/amdgpu-grid.h", ["__devhdr_block_count", "__devhdr_block_size"]> {
    let header = HipHeader;
  }
  let essential = true in {
    def : ComputedIndex<"threadIdx", "__builtin_amdgcn_workitem_id_@()">;
    def : ComputedIndex<"blockIdx", "__builtin_amdgcn_workgroup_id_@()">;
    def : ComputedIndex<"blockDim", "__devhdr_block_size(#, __builtin_amdgcn_workgroup_size_@(),\n"
                                    "                               __builtin_amdgcn_workgroup_id_@())">;
    def : ComputedIndex<"gridDim", "__devhdr_block_count(#, __builtin_amdgcn_workgroup_size_@())">;
  }
  let header = HipHeader in
    foreach axis = GridAxes in {
      def : Macro<"hipThreadIdx_"#axis, "(threadIdx."#axis#")">;
      def : Macro<"hipBlockIdx_"#axis, "(blockIdx."#axis#")">;
      def : Macro<"hipBlockDim_"#axis, "(blockDim."#axis#")">;
      def : Macro<"hipGridDim_"#axis, "(gridDim."#axis#")">;
    }
}

// With NVRTC these are plain vectors: they can stand in for each other, and a copy can be changed.
let when = IsNVPTX, essential = true in
  def : Shared<["threadIdx", "blockIdx", "blockDim", "gridDim"],
               "static constexpr struct __devhdr_index {\n"
               "  // Which special registers it reads. Once changed, it holds its own values.\n"
               "  enum { __tid, __ctaid, __ntid, __nctaid, __own } __source;\n"
               "  unsigned __values[3];\n"#
               IndexMembers<"  __declspec(property(get = __@, put = __set_@)) unsigned @;\n"
                           "  __device__ __forceinline__ unsigned __@() const {\n"
                           "    return __source == __tid      ? __nvvm_read_ptx_sreg_tid_@()\n"
                           "           : __source == __ctaid  ? __nvvm_read_ptx_sreg_ctaid_@()\n"
                           "           : __source == __ntid   ? __nvvm_read_ptx_sreg_ntid_@()\n"
                           "           : __source == __nctaid ? __nvvm_read_ptx_sreg_nctaid_@()\n"
                           "                                  : __values[#];\n"
                           "  }\n"
                           "  __device__ __forceinline__ void __set_@(unsigned __value) {\n"
                           "    *this = {__own, {x, y, z}};\n"
                           "    __values[#] = __value;\n"
                           "  }\n">.lines#
               "} threadIdx{__devhdr_index::__tid, {}}, blockIdx{__devhdr_index::__ctaid, {}},\n"
               "    blockDim{__devhdr_index::__ntid, {}}, gridDim{__devhdr_index::__nctaid, {}};">;

let essential = true in {
  let when = Or<[IsNVPTX, Wave32]> in
    def : Shared<["warpSize"], "static constexpr int warpSize = 32;">;
  let when = Wave64 in
    def : Shared<["warpSize"], "static constexpr int warpSize = 64;">;
  // SPIR-V learns it only when the module is loaded.
  let when = SPIRV.selectedBy in
    def : Shared<["warpSize"], [{
      static constexpr struct __devhdr_warpSize {
        __device__ operator int() const { return __builtin_amdgcn_wavefrontsize(); }
      } warpSize{};
    }]>;
}
