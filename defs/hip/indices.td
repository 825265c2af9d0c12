include "devhdr/defs/hip/header.td"

// A variable whose members x, y and z are computed; `@` stands for the axis.
class IndexVariable<string name, Condition target, string value>
    : Code<"static constexpr struct __devhdr_"#name#" {\n"#
           !interleave(!foreach(axis, ["x", "y", "z"],
               "  __declspec(property(get = __"#axis#")) unsigned "#axis#";\n"
               "  __devhdr_inline unsigned __"#axis#"() {\n"
               "    return "#!subst("@", axis, value)#";\n  }\n"), "")#
           "  __device__ operator dim3() const { return {x, y, z}; }\n"
           "  __device__ operator uint3() const { return {x, y, z}; }\n"
           "} "#name#"{};"> {
  let when = target;
  let declares = [name];
  let essential = true;
}

// Lets the generator see that the two sets of variables exclude each other.
defvar OnlyNVPTX = And<[Not<IsAMDGPU>, IsNVPTX]>;

let header = HipHeader in {
  def : Topic<"Where a thread is in the grid">;

  def : Code<[{
    struct dim3 {
      unsigned x, y, z;
      __host__ __device__ constexpr dim3(unsigned __x = 1, unsigned __y = 1,
                                         unsigned __z = 1)
          : x(__x), y(__y), z(__z) {}
      __host__ __device__ constexpr dim3(uint3 __v) : dim3(__v.x, __v.y, __v.z) {}
    };
  }]> {
    let declares = ["dim3"];
    let essential = true;
  }

  def : IndexVariable<"threadIdx", IsAMDGPU, "__builtin_amdgcn_workitem_id_@()">;
  def : IndexVariable<"blockIdx", IsAMDGPU, "__builtin_amdgcn_workgroup_id_@()">;
  def : IndexVariable<"blockDim", IsAMDGPU, "__builtin_amdgcn_workgroup_size_@()">;
  // AMDGPU counts the grid in threads.
  def : IndexVariable<"gridDim", IsAMDGPU, "(__builtin_amdgcn_grid_size_@() - 1) / blockDim.@ + 1">;
  // SPIR-V learns it only when the module is loaded.
  let when = IsAMDGPU, declares = ["warpSize"], essential = true in
    def : Code<[{
      static constexpr struct __devhdr_warpSize {
        __device__ operator int() const { return __builtin_amdgcn_wavefrontsize(); }
      } warpSize{};
    }]>;

  def : IndexVariable<"threadIdx", OnlyNVPTX, "__nvvm_read_ptx_sreg_tid_@()">;
  def : IndexVariable<"blockIdx", OnlyNVPTX, "__nvvm_read_ptx_sreg_ctaid_@()">;
  def : IndexVariable<"blockDim", OnlyNVPTX, "__nvvm_read_ptx_sreg_ntid_@()">;
  def : IndexVariable<"gridDim", OnlyNVPTX, "__nvvm_read_ptx_sreg_nctaid_@()">;
  let when = OnlyNVPTX, declares = ["warpSize"], essential = true in
    def : Code<"static constexpr int warpSize = 32;">;
}
