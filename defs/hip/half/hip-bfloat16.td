// HIP's API reference, "hip_bfloat16": an older class than __hip_bfloat16, with operators and no functions.
include "devhdr/defs/types.td"
include "devhdr/defs/hip/part.td"
include "devhdr/defs/hip/half/rounding.td"

def HipBfloat16Header : HipPart<"hip_bfloat16", "hip_bfloat16 and its operators.",
                                ["truncate", "isinf", "isnan", "iszero"]>;
def HipBfloat16 : CxxType<"hip_bfloat16">;

let header = HipBfloat16Header in {
  def : Topic<"hip_bfloat16">;

  def : Function<"__devhdr_bfloat16_nearest", UShort, (ins Float:$a), [RoundToBfloat16<Nearest16, "">]>;
  def : Function<"__devhdr_bfloat16_truncated", UShort, (ins Float:$a), [RoundToBfloat16<TowardZero16, "">]>;
  def : Fragment<"devhdr/defs/hip/half/hip-bfloat16.h", ["hip_bfloat16"]>;

  defvar variable = Reference<HipBfloat16>;
  defvar two = (ins HipBfloat16:$a, HipBfloat16:$b);
  foreach symbol = ["+", "-", "*", "/"] in {
    defvar result = "$a.__widened() "#symbol#" $b.__widened()";
    def : Operator<symbol, HipBfloat16, two, [Returns<AllTargets, "hip_bfloat16("#result#")">]>;
    def : Operator<symbol#"=", variable, (ins variable:$a, HipBfloat16:$b), [Returns<AllTargets, "$a = "#result>]>;
  }
  foreach symbol = ["==", "!=", "<", "<=", ">", ">="] in
    def : Operator<symbol, Bool, two, [Returns<AllTargets, "$a.__widened() "#symbol#" $b.__widened()">]>;
  def : Operator<"+", HipBfloat16, (ins HipBfloat16:$a), [Returns<AllTargets, "$a">]>;
  def : Operator<"-", HipBfloat16, (ins HipBfloat16:$a), [Body<AllTargets, "$a.data ^= 0x8000;\nreturn $a;">]>;
  foreach symbol = ["+", "-"] in {
    defvar step = "$a = $a.__widened() "#symbol#" 1";
    def : Operator<symbol#symbol, variable, (ins variable:$a), [Returns<AllTargets, step>]>;
    def : Operator<symbol#symbol, HipBfloat16, (ins variable:$a, Int:$postfix),
                   [Body<AllTargets, "const hip_bfloat16 __old = $a;\n"#step#";\nreturn __old;">]>;
  }

  let inNamespace = "std", keptWith = ["hip_bfloat16"], specifiers = "__device__ constexpr" in
    foreach test = [["isinf", "== 0x7f80"], ["isnan", "> 0x7f80"], ["iszero", "== 0"]] in
      def : Function<test[0], Bool, (ins HipBfloat16:$a), [Returns<AllTargets, "($a.data & 0x7fff) "#test[1]>]>;
}
