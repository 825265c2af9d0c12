// The targets of libclc 22, which builds each of them as OpenCL C 3.0.

include "devhdr/defs/opencl/vendor/extensions.td"
include "devhdr/defs/profiles/minimal.td"

defvar LibclcAlways = [cl_khr_fp64, __opencl_c_fp64, cl_clang_storage_class_specifiers];

// A library is compiled once for many devices, so it has the types that some
// device may lack.
class Libclc<string name, string target, string architecture, Language standard = CL3_0>
    : Profile<"libclc for "#name> {
  let base = minimal;
  let triple = target;
  let language = standard;
  let features = LibclcAlways
      # [cl_khr_fp16, cl_khr_int64_base_atomics, cl_khr_int64_extended_atomics]
      # !if(!eq(standard.minimum, 200), [__opencl_c_images, cl_khr_3d_image_writes, cl_khr_depth_images], []<Feature>);
  // The features follow libclc's releases, and stored profiles must not break.
  let addsNeeds = true;
  let flags = ["-DCLC_"#!toupper(architecture)];
  let optFlags = ["-O3"];
}

// Any other target: pass --target and -DCLC_<ARCH>, or derive from the class.
def libclc_generic : Libclc<"any other target", "", ""> { let flags = []; }

foreach width = ["32", "64"] in {
  defvar tag = !subst("32", "", width);

  // To get SPIR-V itself, add --target=spirv32v1.1 or spirv64v1.1.
  def libclc_spirv#tag : Libclc<"SPIR-V ("#width#"-bit)", "spir"#tag#"--", ""> {
    let flags = ["-O0", "-finline-hint-functions", "-DCLC_SPIRV", "-DCLC_SPIRV"#width];
    let optFlags = [];
  }
  def libclc_clspv#tag : Libclc<"clspv ("#width#"-bit)", "spir"#tag#"--", ""> {
    let flags = ["-Wno-unknown-assumption", "-DCLC_CLSPV", "-DCLC_CLSPV"#width];
  }
  // The library has no half and no 64-bit atomics.
  def libclc_nvptx#tag : Libclc<"NVPTX ("#width#"-bit)", "nvptx"#tag#"--nvidiacl", "nvptx"#tag> {
    let features = LibclcAlways;
  }
}

// The library has no images, and only part of the generic address space, of
// device scope and of the overloads for atomic_long.
let features = LibclcAlways # [
  cl_khr_fp16, cl_khr_int64_base_atomics, __opencl_c_program_scope_global_variables,
  __opencl_c_atomic_order_acq_rel, __opencl_c_atomic_order_seq_cst
] in {
  def libclc_amdgcn : Libclc<"AMDGPU", "amdgcn--", "amdgcn">;
  def libclc_amdgcn_amdhsa : Libclc<"AMDGPU under HSA", "amdgcn-amd-amdhsa", "amdgcn">;
}
