// The targets of libclc. A library is compiled once for many devices, so each
// has the types that some device may lack.

include "devhdr/defs/opencl/vendor/extensions.td"
include "devhdr/defs/profiles/minimal.td"

class Libclc<string name, string target, string architecture, Language standard = CL1_2>
    : Profile<"libclc for "#name> {
  let base = minimal;
  let triple = target;
  let language = standard;
  let features = [
    cl_khr_fp16, cl_khr_fp64, __opencl_c_fp64,
    cl_khr_int64_base_atomics, cl_khr_int64_extended_atomics, cl_clang_storage_class_specifiers
  ] # !if(!eq(standard.minimum, 200), [__opencl_c_images, cl_khr_3d_image_writes, cl_khr_depth_images], []<Feature>);
  let flags = ["-DCLC_"#!toupper(architecture)];
  let optFlags = ["-O3"];
}

// Any other target: pass --target and -DCLC_<ARCH>, or derive from the class.
def libclc_generic : Libclc<"any other target", "", ""> { let flags = []; }

foreach width = ["32", "64"] in {
  defvar tag = !subst("32", "", width);

  // To get SPIR-V itself, add --target=spirv32v1.1 or spirv64v1.1.
  def libclc_spirv#tag : Libclc<"SPIR-V ("#width#"-bit)", "spir"#tag#"--", "", CL3_0> {
    let flags = ["-O0", "-finline-hint-functions", "-DCLC_SPIRV", "-DCLC_SPIRV"#width];
    let optFlags = [];
  }
  def libclc_clspv#tag : Libclc<"clspv ("#width#"-bit)", "spir"#tag#"--", "", CL3_0> {
    let flags = ["-Wno-unknown-assumption", "-DCLC_CLSPV", "-DCLC_CLSPV"#width];
  }
  def libclc_nvptx#tag : Libclc<"NVPTX ("#width#"-bit)", "nvptx"#tag#"--nvidiacl", "nvptx"#tag, CL3_0>;
}

def libclc_amdgcn : Libclc<"AMDGPU", "amdgcn--", "amdgcn", CL2_0>;
def libclc_amdgcn_amdhsa : Libclc<"AMDGPU under HSA", "amdgcn-amd-amdhsa", "amdgcn", CL2_0>;
