// CUDA C++ programming guide, "DPX". NVPTX only: AMD has no such instructions, and every kernel would pay to read them.
include "devhdr/defs/hip/packed.td"

def : Topic<"Minima and maxima for dynamic programming">;

// `expression` works on $a, $b and $c as the type __V, with min(), max() and add().
class Dpx<string name, Scalar word, string vector, dag takes, string expression>
    : Function<name, word, takes, [Returns<[NVPTX], "("#word.cName#")"#
        !subst("$", "(__V)$", !subst("max(", "__builtin_elementwise_max(",
                                    !subst("min(", "__builtin_elementwise_min(", expression)))>]> {
  let when = CudaDialect;
  let templateParameters = "class __V = "#vector;
}

class DpxType<Scalar scalar, string cxx, string wrapping, bit hasTwo = false> {
  Scalar word = scalar;
  string vector = cxx;
  bit isPair = hasTwo;
  // The sum of $a and $b, which wraps.
  string sum = "(__V)(("#wrapping#")$a + ("#wrapping#")$b)";
}
def DpxS32 : DpxType<Int, "int", "unsigned">;
def DpxU32 : DpxType<UInt, "unsigned", "unsigned">;
def DpxS16x2 : DpxType<UInt, "__devhdr_s2", "__devhdr_u2", true>;
def DpxU16x2 : DpxType<UInt, "__devhdr_u2", "__devhdr_u2", true>;

// `relu` names those that give no less than zero: of two, of three, and of a sum and a third.
multiclass Extremes<DpxType type, string order, string amongThree, string afterAdding, string withChoice,
                    list<string> relu = []> {
  defvar word = type.word;
  defvar two = (ins word:$a, word:$b);
  defvar three = !con(two, (ins word:$c));
  defvar ofTwo = order#"($a, $b)";
  defvar ofThree = order#"("#ofTwo#", $c)";
  defvar ofSum = order#"("#type.sum#", $c)";
  def : Dpx<amongThree, word, type.vector, three, ofThree>;
  def : Dpx<afterAdding, word, type.vector, three, ofSum>;

  defvar clamped = [ofTwo, ofThree, ofSum];
  foreach i = !range(relu) in
    def : Dpx<relu[i], word, type.vector, !if(!eq(i, 0), two, three), "max("#clamped[i]#", __V{})">;

  // This also says whether the first argument was chosen.
  defvar chosen = "(__V)$a "#!if(!eq(order, "min"), "<=", ">=")#" (__V)$b";
  let when = CudaDialect, templateParameters = "class __V = "#type.vector in
    def : Function<withChoice, word,
                   !con(two, !if(type.isPair, (ins CPointer<Bool>:$high, CPointer<Bool>:$low),
                                 (ins CPointer<Bool>:$first))), [
      Body<[NVPTX], !if(type.isPair, "*$high = ("#chosen#")[1];\n*$low = ("#chosen#")[0];\n",
                        "*$first = "#chosen#";\n")#
                    "return ("#word.cName#")__builtin_elementwise_"#order#"((__V)$a, (__V)$b);">]>;
}

defm : Extremes<DpxS32, "min", "__vimin3_s32", "__viaddmin_s32", "__vibmin_s32",
                ["__vimin_s32_relu", "__vimin3_s32_relu", "__viaddmin_s32_relu"]>;
defm : Extremes<DpxS32, "max", "__vimax3_s32", "__viaddmax_s32", "__vibmax_s32",
                ["__vimax_s32_relu", "__vimax3_s32_relu", "__viaddmax_s32_relu"]>;
defm : Extremes<DpxU32, "min", "__vimin3_u32", "__viaddmin_u32", "__vibmin_u32">;
defm : Extremes<DpxU32, "max", "__vimax3_u32", "__viaddmax_u32", "__vibmax_u32">;
defm : Extremes<DpxS16x2, "min", "__vimin3_s16x2", "__viaddmin_s16x2", "__vibmin_s16x2",
                ["__vimin_s16x2_relu", "__vimin3_s16x2_relu", "__viaddmin_s16x2_relu"]>;
defm : Extremes<DpxS16x2, "max", "__vimax3_s16x2", "__viaddmax_s16x2", "__vibmax_s16x2",
                ["__vimax_s16x2_relu", "__vimax3_s16x2_relu", "__viaddmax_s16x2_relu"]>;
defm : Extremes<DpxU16x2, "min", "__vimin3_u16x2", "__viaddmin_u16x2", "__vibmin_u16x2">;
defm : Extremes<DpxU16x2, "max", "__vimax3_u16x2", "__viaddmax_u16x2", "__vibmax_u16x2">;
