// Conditions on the compiler, on the instructions that a kernel becomes, and on whose API it gets.

include "devhdr/schema.td"

def IsCxx : Defined<"__cplusplus">;
def IsSPIR : Or<[Defined<"__SPIR__">, Defined<"__SPIRV__">]>;
def IsAMDGPU : Defined<"__AMDGCN__">;
def IsNVPTX : Defined<"__NVPTX__">;

class ClangBefore<int major> : Not<ClangFrom<major>>;
class HasBuiltin<string name> : AtLeast<"__has_builtin("#name#")", 1>;
def OnlyCL2_0 : And<[CL2_0, Not<CL3_0>]>;

// What wrappers are lowered for. SPIRV is AMD's flavour, amdgcnspirv, which has
// AMDGPU's built-ins and libraries.
def AMDGPU : Target<And<[IsAMDGPU, Not<Defined<"__SPIRV__">>]>>;
def SPIRV : Target<And<[IsAMDGPU, Defined<"__SPIRV__">]>>;
def NVPTX : Target<IsNVPTX>;

defvar AMD = [AMDGPU, SPIRV];
defvar AllTargets = [AMDGPU, SPIRV, NVPTX];

// Waves have 32 lanes or 64. Only the built-ins that Clang offers tell which.
def Wave32 : And<[AMDGPU.selectedBy, HasBuiltin<"__builtin_amdgcn_ballot_w32">]>;
def Wave64 : And<[AMDGPU.selectedBy, Not<HasBuiltin<"__builtin_amdgcn_ballot_w32">>]>;

def FromGfx8 : Not<Or<[Defined<"__GFX6__">, Defined<"__GFX7__">]>>;

// NVIDIA's processors. The host's pass has no __CUDA_ARCH__: it is on no device, and before no processor.
def IsCudaDevicePass : Defined<"__CUDA_ARCH__">;
class OnDeviceFromSm<int version> : AtLeast<"__CUDA_ARCH__", !mul(version, 10)>;
class BeforeSm<int version> : And<[IsCudaDevicePass, Not<OnDeviceFromSm<version>>]>;
class FromSm<int version> : Not<BeforeSm<version>>;

// A dialect decides which names, overloads and types there are, and what a call means. A kernel gets that of the
// processor's vendor: hipRTC's or NVRTC's.
def HipDialect : And<[IsAMDGPU]>;
def CudaDialect : And<[IsNVPTX]>;
def Hip7 : And<[HipDialect, AtLeast<"HIP_VERSION_MAJOR", 7>]>;
def Hip6 : And<[HipDialect, Not<AtLeast<"HIP_VERSION_MAJOR", 7>>]>;
// That release of hipRTC exactly, with nothing added and nothing corrected.
def AsHipRtc : And<[HipDialect, Defined<"DEVHDR_AS_HIPRTC">]>;
def AddsToHip : And<[HipDialect, Not<Defined<"DEVHDR_AS_HIPRTC">>]>;
