// CUDA Math API, "Single Precision Intrinsics" and "Double Precision Intrinsics".
include "devhdr/defs/hip/casts.td"
include "devhdr/defs/hip/math/standard.td"

def : Topic<"Fast approximations">;

class Fast<string name, int count, Lowering onAMD, Lowering onNvidia>
    : Function<name, Float, Operands<Float, count>.all, [onAMD, onNvidia]>;

def : Fast<"__sinf", 1, Alias<AMD, "__ocml_native_sin_f32">, Flushing<"sin_approx">>;
def : Fast<"__cosf", 1, Alias<AMD, "__ocml_native_cos_f32">, Flushing<"cos_approx">>;
def : Fast<"__expf", 1, Alias<AMD, "__ocml_native_exp_f32">, Returns<[NVPTX], "exp2f($x * 1.44269504f)">>;
def : Fast<"__exp10f", 1, Alias<AMD, "__ocml_native_exp10_f32">, Returns<[NVPTX], "exp2f($x * 3.32192809f)">>;
def : Fast<"__log2f", 1, Returns<AMD, "__builtin_amdgcn_logf($x)">, Flushing<"lg2_approx">>;
def : Fast<"__tanf", 1, Returns<AMD, "__sinf($x) * __builtin_amdgcn_rcpf(__cosf($x))">,
           Returns<[NVPTX], "__fdividef(__sinf($x), __cosf($x))">>;

// hipRTC computes these accurately.
def : Fast<"__logf", 1, Returns<AMD, "__builtin_logf($x)">, Returns<[NVPTX], "__log2f($x) * 0.693147181f">>;
def : Fast<"__log10f", 1, Returns<AMD, "__builtin_log10f($x)">, Returns<[NVPTX], "__log2f($x) * 0.301029996f">>;
def : Fast<"__powf", 2, Alias<AMD, "__ocml_pow_f32">, Returns<[NVPTX], "exp2f($y * __log2f($x))">>;
def : Fast<"__fdividef", 2, Returns<AMD, "$x / $y">, Flushing<"div_approx", "$x, $y">>;

// LLVM 19 has no intrinsic for it.
let templateParameters = Yielding, when = Not<AsHipRtc> in
  def : Function<"__tanhf", Float, (ins Float:$x), [
    Where<OnDeviceFromSm<75>,
          Body<[NVPTX], "__devhdr_lane_asm(\"tanh.approx.f32 %0, %0;\" : \"+f\"($x));\nreturn $x;">>,
    Returns<[NVPTX], "__nv_tanhf($x)">, Returns<AMD, "__ocml_tanh_f32($x)">]>;

// A NaN stays one in hipRTC, and becomes 0 in NVRTC.
def : Function<"__saturatef", Float, (ins Float:$x), [
  Returns<AMD, "$x < 0 ? 0 : $x > 1 ? 1 : $x">, Flushing<"saturate">]>;
def : Function<"__sincosf", Void, (ins Float:$x, CPointer<Float>:$sine, CPointer<Float>:$cosine), [
  Body<AllTargets, "*$sine = __sinf($x);\n*$cosine = __cosf($x);">]>;

def : Topic<"Arithmetic with a rounding mode">;

// Clang's built-in for an instruction that names its rounding.
class Rounded<string instruction, Mode mode, Scalar type, string operands> {
  Lowering way = !if(!eq(type, Float), Flushing<instruction#"_"#mode.ptx, operands>,
                     Nvvm<instruction#"_"#mode.ptx#"_d", operands>);
}

// hipRTC only rounds to nearest, and does it by `plainly`, which may fuse with a neighbour.
class WithRounding<string name, Mode mode, Type type, int count, string plainly, list<Lowering> ways>
    : Function<"__"#name#"_"#mode.cuda, type, Operands<type, count>.all,
               !if(!or(!empty(plainly), !ne(mode, Nearest)), [], [InHipRtc<plainly>])#ways> {
  let when = !if(!eq(mode, Nearest), Always, Not<AsHipRtc>);
}

// ROCm's library has no rounded division or square root, so on AMD those exist only for rounding to nearest.
class NearestOnAMD<string name, Mode mode, Type type, int count, Lowering onAMD, Lowering onNvidia, string plainly = "">
    : WithRounding<name, mode, type, count, plainly,
                   [onNvidia]#!if(!eq(mode, Nearest), [onAMD], [])>;
// It is rounded by itself, never together with a neighbour.
class Unfused<string expression> : Body<AMD, "#pragma clang fp contract(off)\nreturn "#expression#";">;

class InMode<string name, Mode mode, Scalar type, int count, string ocml, Lowering onNvidia, string plainly = "">
    : WithRounding<name, mode, type, count, plainly,
                   [Alias<AMD, "__ocml_"#ocml#"_"#mode.ocml#"_"#type.suffix>, onNvidia]>;

foreach mode = Modes in {
  foreach p = Precisions in {
    defvar type = p.type;
    defvar stem = !substr(type.name, 0, 1);
    def : InMode<stem#"add", mode, type, 2, "add", Rounded<"add", mode, type, "$x, $y">.way, "$x + $y">;
    def : InMode<stem#"mul", mode, type, 2, "mul", Rounded<"mul", mode, type, "$x, $y">.way, "$x * $y">;
    def : InMode<stem#"sub", mode, type, 2, "sub", Returns<[NVPTX], "__"#stem#"add_"#mode.cuda#"($x, -$y)">,
                 "$x - $y">;
    def : InMode<"fma"#p.f, mode, type, 3, "fma", Rounded<"fma", mode, type, "$x, $y, $z">.way,
                 "__builtin_elementwise_fma($x, $y, $z)">;
    def : NearestOnAMD<stem#"div", mode, type, 2, Unfused<"$x / $y">, Rounded<"div", mode, type, "$x, $y">.way,
                       "$x / $y">;
    def : NearestOnAMD<stem#"rcp", mode, type, 1, Unfused<"1 / $x">, Rounded<"rcp", mode, type, "$x">.way, "1 / $x">;
  }
  // It never flushes. LLVM would take its built-in for an ordinary fma.
  let textArguments = (with mode.ptx:$Mode), when = Not<AsHipRtc> in
    def : InMode<"fmaf_ieee", mode, Float, 3, "fma", Body<[NVPTX], [{
      __devhdr_lane_asm("fma.$Mode.f32 %0, %0, %1, %2;" : "+f"($x) : "f"($y), "f"($z));
      return $x;
    }]>>;
  def : NearestOnAMD<"dsqrt", mode, Double, 1, Unfused<"__builtin_sqrt($x)">, Rounded<"sqrt", mode, Double, "$x">.way,
                     "__builtin_sqrt($x)">;
  // hipRTC gives this and the next to the processor's instructions, which are good to 1 ulp.
  def : NearestOnAMD<"fsqrt", mode, Float, 1, Alias<AMD, "__ocml_native_sqrt_f32">,
                     Rounded<"sqrt", mode, Float, "$x">.way>;
}
def : NearestOnAMD<"frsqrt", Nearest, Float, 1, Returns<AMD, "__builtin_amdgcn_rsqf($x)">,
                   FromLibdevice<"frsqrt_rn">>;

let when = CudaDialect in {
  // They never flush. Unlike roundf, __roundf takes a half to the even neighbour.
  let templateParameters = Yielding in
    foreach name = ["ceil", "floor", "trunc", "round"] in
      def : Function<"__"#name#"f", Float, (ins Float:$x), [Nvvm<name#"_f">]>;
  let header = HipHeader in
    def : Fragment<"devhdr/defs/hip/math/fma-in-mode.h", ["fma"]>;
}
