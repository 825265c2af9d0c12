include "devhdr/defs/hip/casts.td"

def : Topic<"Fast approximations">;

class Fast<string name, list<Type> takes, Lowering onAMD>
    : Wrapper<"__"#name#"f", Float, takes, [onAMD, FromLibdevice<"fast_"#name#"f">]>;

let attributes = [Const] in {
  foreach name = ["sin", "cos", "exp", "exp10", "log", "log2", "log10"] in
    def : Fast<name, [Float], Alias<AMD, "__ocml_native_"#name#"_f32">>;
  def : Fast<"fdivide", [Float, Float], Returns<AMD, "$0 * __builtin_amdgcn_rcpf($1)">>;
  def : Fast<"tan", [Float], Returns<AMD, "__fdividef(__sinf($0), __cosf($0))">>;
  def : Fast<"pow", [Float, Float], Returns<AMD, "__ocml_native_exp2_f32($1 * __log2f($0))">>;
  def : Portable<"fdividef", Float, [Float, Float], "$0 / $1">;
  def : Wrapper<"__saturatef", Float, [Float], [
    Returns<AMD, "fminf(fmaxf($0, 0), 1)">, FromLibdevice<"saturatef">]>;
}
def : Wrapper<"__sincosf", Void, [Float, CPointer<Float>, CPointer<Float>], [
  Body<AllTargets, "*$1 = __sinf($0);\n*$2 = __cosf($0);">]>;

def : Topic<"Arithmetic with a rounding mode">;

// ROCm's library has no rounded division or square root, so on AMD those exist
// only for rounding to nearest.
class NearestOnAMD<string name, Mode mode, Type type, list<Type> takes, string expression>
    : Wrapper<name#"_"#mode.cuda, type, takes,
              [FromLibdevice<name#"_"#mode.cuda>]#!if(!eq(mode, Nearest), [Returns<AMD, expression>], [])>;

class InMode<string name, Mode mode, Scalar type, list<Type> takes, string ocml>
    : Wrapper<name#"_"#mode.cuda, type, takes, [
        Alias<AMD, "__ocml_"#ocml#"_"#mode.ocml#"_"#type.suffix>, FromLibdevice<name#"_"#mode.cuda>]>;

let attributes = [Const] in {
  foreach p = Precisions in
    foreach mode = Modes in {
      defvar type = p.type;
      defvar stem = "__"#!substr(type.name, 0, 1);
      foreach name = ["add", "sub", "mul"] in
        def : InMode<stem#name, mode, type, [type, type], name>;
      def : InMode<"__fma"#p.f, mode, type, [type, type, type], "fma">;
      def : NearestOnAMD<stem#"div", mode, type, [type, type], "$0 / $1">;
      def : NearestOnAMD<stem#"rcp", mode, type, [type], "1 / $0">;
      def : NearestOnAMD<stem#"sqrt", mode, type, [type], "__builtin_sqrt"#p.f#"($0)">;
    }
  def : NearestOnAMD<"__frsqrt", Nearest, Float, [Float], "1 / __builtin_sqrt($0)">;
}
