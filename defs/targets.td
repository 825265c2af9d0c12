// Conditions on the compiler and the processor.

include "devhdr/schema.td"

def IsCxx : Defined<"__cplusplus">;
def IsSPIR : Or<[Defined<"__SPIR__">, Defined<"__SPIRV__">]>;
def IsAMDGPU : Defined<"__AMDGCN__">;
def IsNVPTX : Defined<"__NVPTX__">;

class ClangBefore<int major> : Not<ClangFrom<major>>;
def OnlyCL2_0 : And<[CL2_0, Not<CL3_0>]>;

// What wrappers are lowered for. SPIRV is AMD's flavour, amdgcnspirv, which has
// AMDGPU's built-ins and libraries.
def AMDGPU : Target<And<[IsAMDGPU, Not<Defined<"__SPIRV__">>]>>;
def SPIRV : Target<And<[IsAMDGPU, Defined<"__SPIRV__">]>>;
def NVPTX : Target<IsNVPTX>;

defvar AMD = [AMDGPU, SPIRV];
defvar AllTargets = [AMDGPU, SPIRV, NVPTX];
