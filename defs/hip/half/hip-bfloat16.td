// HIP's API reference, "hip_bfloat16": an older class than __hip_bfloat16, with operators and no functions.
include "devhdr/defs/hip/half/functions.td"

def HipBfloat16Header : HipPart<"hip_bfloat16", "hip_bfloat16 and its operators.",
                                ["truncate", "isinf", "isnan", "iszero"]>;
def HipBfloat16 : CxxType<"hip_bfloat16">;

class InFloats<string symbol> : Anywhere<"(float)__T($a) "#symbol#" (float)__T($b)">;

let header = HipBfloat16Header in {
  def : Topic<"hip_bfloat16">;

  // A NaN must stay one when it loses its low bits. hipRTC then sets the lowest that is left, and we the highest.
  def : Function<"__devhdr_bfloat16_nearest", UShort, (ins Float:$a), [
    Where<AsHipRtc, Body<AMD, [{
      const unsigned __bits = __builtin_bit_cast(unsigned, $a);
      const bool __isFinite = ~__bits & 0x7f800000;
      return (__isFinite ? __bits + 0x7fff + (__bits >> 16 & 1) : __bits & 0xffff ? __bits | 0x10000 : __bits) >> 16;
    }]>>,
    RoundedToBfloat16<ToNearestBfloat16, "">]>;
  def : Function<"__devhdr_bfloat16_truncated", UShort, (ins Float:$a), [
    Where<AsHipRtc, Body<AMD, [{
      const unsigned __bits = __builtin_bit_cast(unsigned, $a);
      return (unsigned short)(__bits >> 16) | (!(~__bits & 0x7f800000) && __bits & 0xffff);
    }]>>,
    RoundedToBfloat16<"0", "">]>;
  def : Fragment<"devhdr/defs/hip/half/hip-bfloat16.h", ["hip_bfloat16"]>;

  // `__T` puts off the search for constructors until a kernel uses the operator.
  let templateParameters = "class __T = hip_bfloat16" in {
    defvar variable = Reference<HipBfloat16>;
    defvar one = (ins HipBfloat16:$a);
    defvar two = (ins HipBfloat16:$a, HipBfloat16:$b);
    foreach symbol = ["+", "-", "*", "/"] in {
      defvar result = "(float)__T($a) "#symbol#" (float)__T($b)";
      def : Operator<symbol, HipBfloat16, two, [Returns<AllTargets, "__T("#result#")">]>;
      def : Operator<symbol#"=", variable, (ins variable:$a, HipBfloat16:$b),
                     [Returns<AllTargets, "(__T &)$a = "#result>]>;
    }
    foreach symbol = ["==", "!=", "<"] in
      def : Operator<symbol, Bool, two, [InFloats<symbol>]>;
    def : Operator<">", Bool, two, [Anywhere<"(float)__T($b) < (float)__T($a)">]>;
    def : Operator<"<=", Bool, two, [InHipRtc<"!(__T($a) > $b)">, InFloats<"<=">]>;
    def : Operator<">=", Bool, two, [InHipRtc<"!(__T($a) < $b)">, InFloats<">=">]>;
    def : Operator<"+", HipBfloat16, one, [Returns<AllTargets, "__T($a)">]>;
    def : Operator<"-", HipBfloat16, one, [Body<AllTargets, "$a.data ^= 0x8000;\nreturn __T($a);">]>;
    foreach symbol = ["+", "-"] in {
      defvar step = "(__T &)$a = (float)__T($a) "#symbol#" 1";
      def : Operator<symbol#symbol, variable, (ins variable:$a), [Returns<AllTargets, step>]>;
      def : Operator<symbol#symbol, HipBfloat16, (ins variable:$a, Int:$postfix),
                     [Body<AllTargets, "const __T __old = $a;\n"#step#";\nreturn __old;">]>;
    }
  }

  let inNamespace = "std", specifiers = "__device__ constexpr" in
    foreach test = [["isinf", "== 0x7f80"], ["isnan", "> 0x7f80"], ["iszero", "== 0"]] in
      def : Function<test[0], Bool, (ins HipBfloat16:$a), [Returns<AllTargets, "($a.data & 0x7fff) "#test[1]>]>;
}
