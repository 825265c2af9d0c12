// HIP's API reference, "hip_bfloat16": an older class than __hip_bfloat16, with operators and no functions.
include "devhdr/defs/hip/half/functions.td"

def HipBfloat16Header : BuiltInOnAMD<"hip_bfloat16", "hip_bfloat16 and its operators.",
                                     ["truncate", "isinf", "isnan", "iszero"]>;
def HipBfloat16 : CxxType<"hip_bfloat16">;

// The float of an operand. It reads the bits, since Clang is slow to find a conversion or a constructor.
class AsFloat<string operand> { string text = "__devhdr_bfloat16_widened("#operand#".data)"; }
class InFloats<string a, string symbol, string b> { string text = AsFloat<a>.text#" "#symbol#" "#AsFloat<b>.text; }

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

  def : PortableFunction<"__devhdr_bfloat16_widened", Float, (ins UShort:$bits),
                         "__builtin_bit_cast(float, (unsigned)$bits << 16)">;

  defvar variable = Reference<HipBfloat16>;
  defvar one = (ins HipBfloat16:$a);
  defvar two = (ins HipBfloat16:$a, HipBfloat16:$b);
  defvar copy = "return __builtin_bit_cast(hip_bfloat16, $a);";
  foreach manner = Manners in
    let when = manner.holds, templateParameters = !if(manner.isTemplate, Yielding, ""), hasSpareLowerings = true in {
      foreach symbol = ["+", "-", "*", "/"] in {
        defvar assign = "$a.data = __devhdr_bfloat16_nearest("#InFloats<"$a", symbol, "$b">.text#");\n";
        def : Operator<symbol, HipBfloat16, two, [Body<AllTargets, assign#copy>]>;
        def : Operator<symbol#"=", variable, (ins variable:$a, HipBfloat16:$b), [
          Body<AllTargets, assign#"return $a;">]>;
      }
      foreach symbol = ["==", "!=", "<"] in
        def : Operator<symbol, Bool, two, [Anywhere<InFloats<"$a", symbol, "$b">.text>]>;
      def : Operator<">", Bool, two, [Anywhere<InFloats<"$b", "<", "$a">.text>]>;
      def : Operator<"<=", Bool, two, [InHipRtc<"!("#InFloats<"$b", "<", "$a">.text#")">,
                                       Anywhere<InFloats<"$a", "<=", "$b">.text>]>;
      def : Operator<">=", Bool, two, [InHipRtc<"!("#InFloats<"$a", "<", "$b">.text#")">,
                                       Anywhere<InFloats<"$a", ">=", "$b">.text>]>;
      def : Operator<"+", HipBfloat16, one, [Body<AllTargets, copy>]>;
      def : Operator<"-", HipBfloat16, one, [Body<AllTargets, "$a.data ^= 0x8000;\n"#copy>]>;
      foreach symbol = ["+", "-"] in {
        defvar step = "$a.data = __devhdr_bfloat16_nearest("#AsFloat<"$a">.text#" "#symbol#" 1);\n";
        def : Operator<symbol#symbol, variable, (ins variable:$a), [Body<AllTargets, step#"return $a;">]>;
        def : Operator<symbol#symbol, HipBfloat16, (ins variable:$a, Int:$postfix), [Body<AllTargets,
          "const unsigned short __old = $a.data;\n"#step#"return __builtin_bit_cast(hip_bfloat16, __old);">]>;
      }
    }

  let inNamespace = "std", specifiers = "__device__ constexpr" in
    foreach test = [["isinf", "== 0x7f80"], ["isnan", "> 0x7f80"], ["iszero", "== 0"]] in
      def : Function<test[0], Bool, (ins HipBfloat16:$a), [Returns<AllTargets, "($a.data & 0x7fff) "#test[1]>]>;
}
