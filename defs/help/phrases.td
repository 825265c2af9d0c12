// The words for what a function needs.
include "devhdr/defs/targets.td"
include "devhdr/defs/opencl/image-types.td"
include "devhdr/defs/opencl/vendor/extensions.td"

foreach version = [CL1_1, CL1_2, CL2_0, CL3_0, CL3_1] in {
  defvar name = "OpenCL C "#!substr(version.standard, 2);
  def : Phrase<version, name#" or later">;
  def : Phrase<Not<version>, "a version before "#name>;
}
def : Phrase<IsCxx, "C++">;
def : Phrase<HasImages, "image support (__opencl_c_images)">;
def : Phrase<HasDepthImages, "cl_khr_depth_images">;
def : Phrase<HasSubGroups, "sub-groups (cl_khr_subgroups, __opencl_c_subgroups or cl_intel_subgroups)">;

foreach sm = [53, 60, 61, 70, 72, 75, 80, 86, 89, 90, 100, 120] in {
  def : Phrase<OnDeviceFromSm<sm>, "sm_"#sm#" or later">;
  def : Phrase<Not<OnDeviceFromSm<sm>>, "a processor before sm_"#sm>;
}
def : Phrase<AtLeast<"HIP_VERSION_MAJOR", 7>, "HIP 7">;
def : Phrase<Not<AtLeast<"HIP_VERSION_MAJOR", 7>>, "HIP 6">;

def : Phrase<HasBuiltin<"__builtin_amdgcn_ballot_w32">, "waves of 32 lanes">;
def : Phrase<Not<HasBuiltin<"__builtin_amdgcn_ballot_w32">>, "waves of 64 lanes">;
def : Phrase<Not<Defined<"__HIP_NO_IMAGE_SUPPORT">>, "a processor that has image instructions">;
def : Phrase<IsAMDGPU, "AMDGPU">;
def : Phrase<IsNVPTX, "NVPTX">;
def : Phrase<Defined<"__HIP__">, "HIP">;
def : Phrase<Defined<"__CUDA__">, "CUDA">;
foreach processor = ["GFX6", "GFX7", "GFX8", "GFX9", "GFX10", "GFX11", "GFX12", "gfx90a"] in {
  def : Phrase<Defined<"__"#processor#"__">, !tolower(processor)>;
  def : Phrase<Not<Defined<"__"#processor#"__">>, "a processor other than "#!tolower(processor)>;
}

def : Phrase<And<[Not<Defined<"__GFX6__">>, Not<Defined<"__GFX7__">>]>, "gfx8 or later">;

foreach macro = ["__CUDA_ARCH__", "__opencl_c_named_address_space_builtins"] in
  def : Usually<macro, true>;
// The first is for the lists of all known processors, which only a device's pass tests.
foreach macro = ["__HIP_DEVICE_COMPILE__", "DEVHDR_AS_HIPRTC", "DEVHDR_NO_MOVE_FORWARD", "DEVHDR_NO_INITIALIZER_LIST",
                 "_INITIALIZER_LIST", "_LIBCPP_INITIALIZER_LIST", "assert", "NDEBUG", "__CUDA_NO_HALF_OPERATORS__",
                 "__CUDA_NO_HALF2_OPERATORS__", "__CUDA_NO_BFLOAT16_OPERATORS__", "__CUDA_NO_BFLOAT162_OPERATORS__",
                 "__HIP_NO_HALF_OPERATORS__"] in
  def : Usually<macro, false>;
