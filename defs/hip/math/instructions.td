// What is one PTX instruction is written as that, and so needs no libdevice.
include "devhdr/defs/types.td"
include "devhdr/defs/hip/header.td"

def : Topic<"For writing PTX's instructions">;

// Other assembly is convergent, which keeps it from being hoisted and its loop from being unrolled.
let header = HipHeader in {
  let when = And<[IsNVPTX, ClangFrom<20>]> in
    def : Macro<"__devhdr_lane_asm(...)", "[[_Clang::__noconvergent__]] { __asm__(__VA_ARGS__); }">;
  let when = And<[IsNVPTX, ClangBefore<20>]> in
    def : Macro<"__devhdr_lane_asm(...)", "__asm__(__VA_ARGS__)">;
}

// No macro tells of -fgpu-flush-denormals-to-zero. LLVM replaces this with a constant.
let when = IsNVPTX in
  def : Function<"__devhdr_flushes", Int, (ins), [Returns<[NVPTX], [{__nvvm_reflect("__CUDA_FTZ")}]>]>;

// One of Clang's __nvvm_ built-ins. Those for floats have a twin that flushes.
class Nvvm<string name, string operands = "$x"> : Returns<[NVPTX], "__nvvm_"#name#"("#operands#")">;
class Flushing<string name, string operands = "$x", string ending = "_f">
    : Returns<[NVPTX], "__devhdr_flushes() ? __nvvm_"#name#"_ftz"#ending#"("#operands#")\n"
                       "    : __nvvm_"#name#ending#"("#operands#")">;

// NVRTC's --use_fast_math, and Clang's -fgpu-approx-transcendentals, put intrinsics in the place of some functions.
def FastMath : And<[CudaDialect, AtLeast<"__USE_FAST_MATH__", 1>]>;
def RoughRoots : And<[CudaDialect, Defined<"__CUDA_PREC_SQRT">, Not<AtLeast<"__CUDA_PREC_SQRT", 1>>]>;
def PreciseRoots : Not<RoughRoots>;
// hipRTC ignores the latter, which -ffast-math implies.
def Approximates : Or<[FastMath, And<[Defined<"__CLANG_GPU_APPROX_TRANSCENDENTALS__">, Not<AsHipRtc>]>]>;
class UnderFastMath<string call> : Where<FastMath, Returns<[NVPTX], call>>;
class WhenApproximating<string call> : Where<Approximates, Returns<AllTargets, call>>;
