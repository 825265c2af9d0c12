// HIP's API reference, "hip_bfloat16": an older class than __hip_bfloat16, with operators and no functions.
include "devhdr/defs/hip/half/formats.td"

def HipBfloat16Header : HipPart<"hip_bfloat16", "hip_bfloat16 and its operators.",
                                ["truncate", "isinf", "isnan", "iszero"]>;
def HipBfloat16 : CxxType<"hip_bfloat16">;

let header = HipBfloat16Header in {
  def : Topic<"hip_bfloat16">;

  def : Function<"__devhdr_bfloat16_nearest", UShort, (ins Float:$a), [RoundedToBfloat16<ToNearestBfloat16, "">]>;
  def : Function<"__devhdr_bfloat16_truncated", UShort, (ins Float:$a), [RoundedToBfloat16<"0", "">]>;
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
    foreach symbol = ["==", "!=", "<", "<=", ">", ">="] in
      def : Operator<symbol, Bool, two, [Returns<AllTargets, "(float)__T($a) "#symbol#" (float)__T($b)">]>;
    def : Operator<"+", HipBfloat16, one, [Returns<AllTargets, "__T($a)">]>;
    def : Operator<"-", HipBfloat16, one, [Body<AllTargets, "$a.data ^= 0x8000;\nreturn __T($a);">]>;
    foreach symbol = ["+", "-"] in {
      defvar step = "(__T &)$a = (float)__T($a) "#symbol#" 1";
      def : Operator<symbol#symbol, variable, (ins variable:$a), [Returns<AllTargets, step>]>;
      def : Operator<symbol#symbol, HipBfloat16, (ins variable:$a, Int:$postfix),
                     [Body<AllTargets, "const __T __old = $a;\n"#step#";\nreturn __old;">]>;
    }
  }

  let inNamespace = "std", keptWith = ["hip_bfloat16"], specifiers = "__device__ constexpr" in
    foreach test = [["isinf", "== 0x7f80"], ["isnan", "> 0x7f80"], ["iszero", "== 0"]] in
      def : Function<test[0], Bool, (ins HipBfloat16:$a), [Returns<AllTargets, "($a.data & 0x7fff) "#test[1]>]>;
}
