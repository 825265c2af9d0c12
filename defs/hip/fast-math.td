// CUDA Math API, "Single Precision Intrinsics" and "Double Precision Intrinsics".
include "devhdr/defs/hip/casts.td"
include "devhdr/defs/hip/math/standard.td"

def : Topic<"Fast approximations">;

class Fast<string name, int count, Lowering onAMD>
    : Function<name, Float, Operands<Float, count>.all, [onAMD, FromLibdevice<"fast_"#!substr(name, 2)>]>;

let attributes = [Const] in {
  foreach names = [["__sinf", "sin"], ["__cosf", "cos"], ["__expf", "exp"], ["__exp10f", "exp10"]] in
    def : Fast<names[0], 1, Alias<AMD, "__ocml_native_"#names[1]#"_f32">>;
  def : Fast<"__log2f", 1, Returns<AMD, "__builtin_amdgcn_logf($x)">>;
  def : Fast<"__tanf", 1, Returns<AMD, "__sinf($x) * __builtin_amdgcn_rcpf(__cosf($x))">>;

  // hipRTC computes these accurately.
  def : Fast<"__logf", 1, Returns<AMD, "__builtin_logf($x)">>;
  def : Fast<"__log10f", 1, Returns<AMD, "__builtin_log10f($x)">>;
  def : Fast<"__powf", 2, Alias<AMD, "__ocml_pow_f32">>;
  def : Fast<"__fdividef", 2, Returns<AMD, "$x / $y">>;

  // LLVM 19 does not know the intrinsic that libdevice calls.
  let templateParameters = Yielding in
    def : Function<"__tanhf", Float, (ins Float:$x), [
      Where<OnDeviceFromSm<75>,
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
    : Function<"__"#name#"_"#mode.cuda, type, Operands<type, count>.all,
               [FromLibdevice<name#"_"#mode.cuda>]#!if(!eq(mode, Nearest), [onAMD], [])>;
// It is rounded by itself, never together with a neighbour.
class Unfused<string expression> : Body<AMD, "#pragma clang fp contract(off)\nreturn "#expression#";">;

class InMode<string name, Mode mode, Scalar type, int count, string ocml>
    : Function<"__"#name#"_"#mode.cuda, type, Operands<type, count>.all, [
        Alias<AMD, "__ocml_"#ocml#"_"#mode.ocml#"_"#type.suffix>, FromLibdevice<name#"_"#mode.cuda>]>;

let attributes = [Const] in {
  foreach mode = Modes in {
    foreach p = Precisions in {
      defvar type = p.type;
      defvar stem = !substr(type.name, 0, 1);
      foreach name = ["add", "sub", "mul"] in
        def : InMode<stem#name, mode, type, 2, name>;
      def : InMode<"fma"#p.f, mode, type, 3, "fma">;
      def : NearestOnAMD<stem#"div", mode, type, 2, Unfused<"$x / $y">>;
      def : NearestOnAMD<stem#"rcp", mode, type, 1, Unfused<"1 / $x">>;
    }
    def : InMode<"fmaf_ieee", mode, Float, 3, "fma">;
    def : NearestOnAMD<"dsqrt", mode, Double, 1, Unfused<"__builtin_sqrt($x)">>;
    // hipRTC gives this and the next to the processor's instructions, which are good to 1 ulp.
    def : NearestOnAMD<"fsqrt", mode, Float, 1, Alias<AMD, "__ocml_native_sqrt_f32">>;
  }
  def : NearestOnAMD<"frsqrt", Nearest, Float, 1, Returns<AMD, "__builtin_amdgcn_rsqf($x)">>;
}

let when = CudaDialect in {
  // Unlike roundf, __roundf takes a half to the even neighbour.
  let templateParameters = Yielding in
    foreach names = [["__ceilf", "ceilf"], ["__floorf", "floorf"], ["__truncf", "truncf"], ["__roundf", "rintf"]] in
      def : PortableFunction<names[0], Float, (ins Float:$x), names[1]#"($x)">;
  let header = HipHeader in
    def : Fragment<"devhdr/defs/hip/math/fma-in-mode.h", ["fma"]>;
}
