// CUDA Math API, "Single Precision Intrinsics" and "Double Precision Intrinsics".
include "devhdr/defs/hip/casts.td"
include "devhdr/defs/hip/math/standard.td"

def : Topic<"Fast approximations">;

class Fast<string name, int count, Lowering onAMD>
    : Function<"__"#name#"f", Float, Operands<Float, count>.all, [onAMD, FromLibdevice<"fast_"#name#"f">]>;

let attributes = [Const] in {
  foreach name = ["sin", "cos", "exp", "exp10"] in
    def : Fast<name, 1, Alias<AMD, "__ocml_native_"#name#"_f32">>;
  def : Fast<"log2", 1, Returns<AMD, "__builtin_amdgcn_logf($x)">>;
  def : Fast<"tan", 1, Returns<AMD, "__sinf($x) * __builtin_amdgcn_rcpf(__cosf($x))">>;

  // hipRTC computes these accurately.
  foreach name = ["log", "log10"] in
    def : Fast<name, 1, Returns<AMD, "__builtin_"#name#"f($x)">>;
  def : Fast<"pow", 2, Alias<AMD, "__ocml_pow_f32">>;
  def : Fast<"fdivide", 2, Returns<AMD, "$x / $y">>;

  // LLVM 19 does not know the intrinsic that libdevice calls.
  let templateParameters = Yielding in
    def : Function<"__tanhf", Float, (ins Float:$x), [
      Where<AtLeast<"__CUDA_ARCH__", 750>,
            Body<[NVPTX], "__asm__(\"tanh.approx.f32 %0, %0;\" : \"+f\"($x));\nreturn $x;">>,
      Returns<AllTargets, "tanhf($x)">]>;

  // A NaN stays one in hipRTC, and becomes 0 in NVRTC.
  def : Function<"__saturatef", Float, (ins Float:$x), [
    Returns<AMD, "$x < 0 ? 0 : $x > 1 ? 1 : $x">, FromLibdevice<"saturatef">]>;
}
def : Function<"__sincosf", Void, (ins Float:$x, CPointer<Float>:$sine, CPointer<Float>:$cosine), [
  Body<AllTargets, "*$sine = __sinf($x);\n*$cosine = __cosf($x);">]>;

def : Topic<"Arithmetic with a rounding mode">;

// ROCm's library has no rounded division or square root, so on AMD those exist only for rounding to nearest.
class NearestOnAMD<string name, Mode mode, Type type, int count, Lowering onAMD>
    : Function<name#"_"#mode.cuda, type, Operands<type, count>.all,
               [FromLibdevice<name#"_"#mode.cuda>]#!if(!eq(mode, Nearest), [onAMD], [])>;
// It is rounded by itself, never together with a neighbour.
class Unfused<string expression> : Body<AMD, "#pragma clang fp contract(off)\nreturn "#expression#";">;

class InMode<string name, Mode mode, Scalar type, int count, string ocml>
    : Function<name#"_"#mode.cuda, type, Operands<type, count>.all, [
        Alias<AMD, "__ocml_"#ocml#"_"#mode.ocml#"_"#type.suffix>, FromLibdevice<name#"_"#mode.cuda>]>;

let attributes = [Const] in {
  foreach mode = Modes in {
    foreach p = Precisions in {
      defvar type = p.type;
      defvar stem = "__"#!substr(type.name, 0, 1);
      foreach name = ["add", "sub", "mul"] in
        def : InMode<stem#name, mode, type, 2, name>;
      def : InMode<"__fma"#p.f, mode, type, 3, "fma">;
      def : NearestOnAMD<stem#"div", mode, type, 2, Unfused<"$x / $y">>;
      def : NearestOnAMD<stem#"rcp", mode, type, 1, Unfused<"1 / $x">>;
    }
    def : InMode<"__fmaf_ieee", mode, Float, 3, "fma">;
    def : NearestOnAMD<"__dsqrt", mode, Double, 1, Unfused<"__builtin_sqrt($x)">>;
    // hipRTC gives this and the next to the processor's instructions, which are good to 1 ulp.
    def : NearestOnAMD<"__fsqrt", mode, Float, 1, Alias<AMD, "__ocml_native_sqrt_f32">>;
  }
  def : NearestOnAMD<"__frsqrt", Nearest, Float, 1, Returns<AMD, "__builtin_amdgcn_rsqf($x)">>;
}
