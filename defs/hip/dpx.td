// CUDA C++ programming guide, "DPX". NVPTX only: AMD has no such instructions, and every kernel would pay to read them.
include "devhdr/defs/hip/packed.td"

def : Topic<"Minima and maxima for dynamic programming">;

// `expression` works on $a, $b and $c as the type __V, with min(), max() and add().
class Dpx<string name, Scalar word, string vector, dag takes, string expression>
    : Function<name, word, takes, [Returns<[NVPTX], "("#word.cName#")"#
        !subst("$", "(__V)$", !subst("max(", "__builtin_elementwise_max(",
                                    !subst("min(", "__builtin_elementwise_min(", expression)))>]> {
  let when = IsNVPTX;
  let templateParameters = "class __V = "#vector;
}

class DpxType<string ending, Scalar scalar, string cxx, string wrapping> {
  string suffix = ending;
  Scalar word = scalar;
  string vector = cxx;
  // The sum of $a and $b, which wraps.
  string sum = "(__V)(("#wrapping#")$a + ("#wrapping#")$b)";
}

foreach type = [DpxType<"s32", Int, "int", "unsigned">, DpxType<"u32", UInt, "unsigned", "unsigned">,
                DpxType<"s16x2", UInt, "__devhdr_s2", "__devhdr_u2">,
                DpxType<"u16x2", UInt, "__devhdr_u2", "__devhdr_u2">] in
  foreach order = ["min", "max"] in {
    defvar word = type.word;
    defvar two = (ins word:$a, word:$b);
    defvar three = !con(two, (ins word:$c));
    defvar ofTwo = order#"($a, $b)";
    defvar ofThree = order#"("#ofTwo#", $c)";
    defvar ofSum = order#"("#type.sum#", $c)";
    def : Dpx<"__vi"#order#"3_"#type.suffix, word, type.vector, three, ofThree>;
    def : Dpx<"__viadd"#order#"_"#type.suffix, word, type.vector, three, ofSum>;

    if !eq(!substr(type.suffix, 0, 1), "s") then {
      def : Dpx<"__vi"#order#"_"#type.suffix#"_relu", word, type.vector, two, "max("#ofTwo#", __V{})">;
      def : Dpx<"__vi"#order#"3_"#type.suffix#"_relu", word, type.vector, three, "max("#ofThree#", __V{})">;
      def : Dpx<"__viadd"#order#"_"#type.suffix#"_relu", word, type.vector, three, "max("#ofSum#", __V{})">;
    }

    // These also say whether the first argument was chosen.
    defvar chosen = "(__V)$a "#!if(!eq(order, "min"), "<=", ">=")#" (__V)$b";
    defvar isPair = !eq(!size(type.suffix), 5);
    let when = IsNVPTX, templateParameters = "class __V = "#type.vector in
      def : Function<"__vib"#order#"_"#type.suffix, word,
                     !con(two, !if(isPair, (ins CPointer<Bool>:$high, CPointer<Bool>:$low),
                                   (ins CPointer<Bool>:$first))), [
        Body<[NVPTX], !if(isPair, "*$high = ("#chosen#")[1];\n*$low = ("#chosen#")[0];\n", "*$first = "#chosen#";\n")#
                      "return ("#word.cName#")__builtin_elementwise_"#order#"((__V)$a, (__V)$b);">]>;
  }
