// Several small integers in one word: CUDA math API, "SIMD Intrinsics" and the dot products of "Integer Intrinsics".
include "devhdr/defs/hip/idioms.td"

def : Topic<"Integers packed in a word">;

// Unlike OpenCL's vectors, these can be cast to and from a word.
def : Shared<["__devhdr_s2", "__devhdr_u2", "__devhdr_s4", "__devhdr_u4"], [{
  typedef short __devhdr_s2 __attribute__((__vector_size__(4)));
  typedef unsigned short __devhdr_u2 __attribute__((__vector_size__(4)));
  typedef signed char __devhdr_s4 __attribute__((__vector_size__(4)));
  typedef unsigned char __devhdr_u4 __attribute__((__vector_size__(4)));
}]>;

// `count` integers with the sign "s" or "u".
class Packing<string sign, int count> {
  string vector = "__devhdr_"#sign#count;
  string ptxTypes = !interleave(!listsplat("."#sign#"32", 3), "");
}

// The vector is the template's parameter, so that the body costs little until it is used.
class Packed<string name, Packing packing, dag takes, list<Lowering> ways> : Function<name, UInt, takes, ways> {
  let templateParameters = "class __V = "#packing.vector;
}

// One of PTX's "SIMD Video Instructions".
class Video<string instruction, string result = "__result">
    : Body<[NVPTX], "unsigned __result;\n"
                    "__asm__(\""#instruction#" %0, %1, %2, %3;\" : \"=r\"(__result) : \"r\"($a), \"r\"($b), \"r\"(0));\n"
                    "return "#result#";">;

// `expression` works on the vectors A and B.
class OnVectors<string expression>
    : Returns<AllTargets, "(unsigned)("#!subst("A", "(__V)$a", !subst("B", "(__V)$b", expression))#")">;

defvar TwoWords = (ins UInt:$a, UInt:$b);
defvar Larger = "__builtin_elementwise_max(A, B)";
defvar Smaller = "__builtin_elementwise_min(A, B)";

class PackedTest<string word, string sign, string cxx> {
  string name = word#sign;
  string ptx = word;
  string signedness = !if(!empty(sign), "u", sign);
  string symbol = cxx;
}

foreach n = [2, 4] in {
  defvar lowBits = !if(!eq(n, 2), "0x00010001u", "0x01010101u");
  defvar highBits = !if(!eq(n, 2), "0x80008000u", "0x80808080u");
  defvar ones = !if(!eq(n, 2), "0xffffu", "0xffu");
  defvar unsigned = Packing<"u", n>;
  defvar signed = Packing<"s", n>;

  // With the high bits set aside, no carry or borrow reaches a neighbour.
  let templateParameters = Yielding in {
    def : PortableFunction<"__vadd"#n, UInt, TwoWords,
                     "(($a & ~"#highBits#") + ($b & ~"#highBits#")) ^ (($a ^ $b) & "#highBits#")">;
    def : PortableFunction<"__vsub"#n, UInt, TwoWords,
                     "(($a | "#highBits#") - ($b & ~"#highBits#")) ^ (($a ^ ~$b) & "#highBits#")">;
    def : PortableFunction<"__vhaddu"#n, UInt, TwoWords, "($a & $b) + ((($a ^ $b) & ~"#lowBits#") >> 1)">;
    def : PortableFunction<"__vavgu"#n, UInt, TwoWords, "($a | $b) - ((($a ^ $b) & ~"#lowBits#") >> 1)">;
  }

  // A half rounds away from zero.
  def : Packed<"__vavgs"#n, signed, TwoWords, [
    Video<"vavrg"#n#signed.ptxTypes>,
    Body<AllTargets, [{
      const __V __odd = (__V)$a ^ (__V)$b, __floor = ((__V)$a & (__V)$b) + (__odd >> 1);
      return (unsigned)(__floor + (__odd & 1 & (__V)(__floor >= 0)));
    }]>]>;

  foreach sign = ["s", "u"] in {
    defvar packing = Packing<sign, n>;
    defvar types = n#packing.ptxTypes;
    def : Packed<"__vadd"#sign#"s"#n, packing, TwoWords, [
      Video<"vadd"#types#".sat">, OnVectors<"__builtin_elementwise_add_sat(A, B)">]>;
    def : Packed<"__vsub"#sign#"s"#n, packing, TwoWords, [
      Video<"vsub"#types#".sat">, OnVectors<"__builtin_elementwise_sub_sat(A, B)">]>;
    def : Packed<"__vmax"#sign#n, packing, TwoWords, !if(!eq(n, 4), [Video<"vmax"#types>], []<Lowering>)#[OnVectors<Larger>]>;
    def : Packed<"__vmin"#sign#n, packing, TwoWords, !if(!eq(n, 4), [Video<"vmin"#types>], []<Lowering>)#[OnVectors<Smaller>]>;
    def : Packed<"__vabsdiff"#sign#n, packing, TwoWords, [
      Video<"vabsdiff"#types>,
      OnVectors<!strconcat("(", unsigned.vector, ")", Larger, " -\n    (", unsigned.vector, ")", Smaller)>]>;
    def : Packed<"__vsad"#sign#n, packing, TwoWords, [
      Video<"vabsdiff"#types#".add">,
      Body<AllTargets, "const auto __each = ("#unsigned.vector#")__vabsdiff"#sign#n#"<__V>($a, $b);\n"
                       "return "#!interleave(!foreach(i, !range(n), "__each["#i#"]"), " + ")#";">]>;
  }

  // __vcmp gives all ones where a comparison holds, and __vset gives 1.
  foreach test = [PackedTest<"eq", "", "==">, PackedTest<"ne", "", "!=">,
                  PackedTest<"lt", "s", "<">, PackedTest<"le", "s", "<=">,
                  PackedTest<"gt", "s", ">">, PackedTest<"ge", "s", ">=">,
                  PackedTest<"lt", "u", "<">, PackedTest<"le", "u", "<=">,
                  PackedTest<"gt", "u", ">">, PackedTest<"ge", "u", ">=">] in {
    defvar packing = Packing<test.signedness, n>;
    defvar vset = "vset"#n#!substr(packing.ptxTypes, 4)#"."#test.ptx;
    defvar compared = "A "#test.symbol#" B";
    def : Packed<"__vcmp"#test.name#n, packing, TwoWords, [Video<vset, "__result * "#ones>, OnVectors<compared>]>;
    def : Packed<"__vset"#test.name#n, packing, TwoWords, [Video<vset>, OnVectors<"-("#compared#")">]>;
  }

  def : Packed<"__vabs"#n, signed, (ins UInt:$a), [Returns<AllTargets, "__vabsdiffs"#n#"<__V>($a, 0)">]>;
  def : Packed<"__vneg"#n, signed, (ins UInt:$a), [Returns<AllTargets, "__vsub"#n#"<__V>(0, $a)">]>;
  def : Packed<"__vnegss"#n, signed, (ins UInt:$a), [Returns<AllTargets, "__vsubss"#n#"<__V>(0, $a)">]>;
  def : Packed<"__vabsss"#n, signed, (ins UInt:$a), [
    Body<AllTargets, "// Only the most negative number still has its high bit.\n"
                     "const unsigned __wrapped = __vabs"#n#"<__V>($a);\n"
                     "return __wrapped - ((__wrapped & "#highBits#") >> "#!sub(!div(32, n), 1)#");">]>;
}

def : Topic<"Dot products">;

// The sum of `addend` and the products of a's elements with b's, from b's element `first` on.
class DotByElements<int count, int first>
    : Returns<AllTargets, "0u + $addend + "#!interleave(!foreach(i, !range(count),
                            "((__A)$a)["#i#"] * ((__B)$b)["#!add(first, i)#"]"), " +\n    ")>;

class PtxDot<string instruction, string sign>
    : Where<Not<BeforeSm<61>>, Body<[NVPTX],
        "__asm__(\""#instruction#"."#sign#"32."#sign#"32 %0, %1, %2, %0;\" : \"+r\"($addend) : \"r\"($a), \"r\"($b));\n"
        "return $addend;">>;

// It takes words, or the vectors of the same bits.
multiclass Dot<string name, Scalar word, int count, list<Lowering> ways> {
  defvar sign = !if(!eq(word, Int), "s", "u");
  defvar prefix = !if(!eq(word, Int), "", "u");
  defvar first = CxxType<prefix#!if(!eq(count, 2), "short2", "char4")>;
  defvar second = CxxType<prefix#"char4">;
  let templateParameters = "class __A = __devhdr_"#sign#count#", class __B = __devhdr_"#sign#"4" in
    def : Function<name, word, (ins word:$a, word:$b, word:$addend), ways>;
  let templateParameters = "class __Word = "#word.cName, keptWith = [second.name] in
    def : PortableFunction<name, word, (ins first:$a, second:$b, word:$addend),
                     name#"(__builtin_bit_cast(__Word, $a), __builtin_bit_cast(__Word, $b), $addend)">;
}

class AmdDot<string builtin, string arguments>
    : Where<HasBuiltin<builtin>, Returns<[AMDGPU], builtin#"("#arguments#", $addend, false)">>;

defm : Dot<"__dp4a", Int, 4, [AmdDot<"__builtin_amdgcn_sdot4", "$a, $b">,
                              AmdDot<"__builtin_amdgcn_sudot4", "true, $a, true, $b">,
                              PtxDot<"dp4a", "s">, DotByElements<4, 0>]>;
defm : Dot<"__dp4a", UInt, 4, [AmdDot<"__builtin_amdgcn_udot4", "$a, $b">, PtxDot<"dp4a", "u">, DotByElements<4, 0>]>;
foreach word = [Int, UInt] in {
  defvar sign = !if(!eq(word, Int), "s", "u");
  defm : Dot<"__dp2a_lo", word, 2, [PtxDot<"dp2a.lo", sign>, DotByElements<2, 0>]>;
  defm : Dot<"__dp2a_hi", word, 2, [PtxDot<"dp2a.hi", sign>, DotByElements<2, 2>]>;
}

// The operands are `count` integers in a `type`, which the library takes as `taken`.
class MixedDot<Scalar sum, Scalar type, string ockl, string taken>
    : Function<"amd_mixed_dot", sum, (ins type:$a, type:$b, sum:$addend, Bool:$saturates), [
        Returns<AMD, ockl#"(__builtin_bit_cast(__V, $a), __builtin_bit_cast(__V, $b), $addend, $saturates)">]> {
  let when = IsAMDGPU;
  let templateParameters = "class __V = "#taken;
}

let keptWith = ["short2"] in
  def : MixedDot<Int, CxxType<"short2">, "__ockl_sdot2", "__devhdr_short2">;
let keptWith = ["ushort2"] in
  def : MixedDot<UInt, CxxType<"ushort2">, "__ockl_udot2", "__devhdr_ushort2">;
let keptWith = ["char4"] in
  def : MixedDot<Int, CxxType<"char4">, "__ockl_sdot4", "__devhdr_char4">;
let keptWith = ["uchar4"] in
  def : MixedDot<UInt, CxxType<"uchar4">, "__ockl_udot4", "__devhdr_uchar4">;
def : MixedDot<Int, Int, "__ockl_sdot8", "int">;
def : MixedDot<UInt, UInt, "__ockl_udot8", "unsigned">;

// NVIDIA's "DPX" functions. AMD has no use for them, and every kernel would pay for their declarations.
def : Topic<"Minima and maxima for dynamic programming">;

// `expression` works on $a, $b and $c as the type __V, with min(), max() and add().
class Dpx<string name, Scalar word, string vector, dag takes, string expression>
    : Function<name, word, takes, [Returns<[NVPTX], "("#word.cName#")"#
        !subst("$", "(__V)$", !subst("max(", "__builtin_elementwise_max(", !subst("min(", "__builtin_elementwise_min(", expression)))>]> {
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
                     !con(two, !if(isPair, (ins CPointer<Bool>:$high, CPointer<Bool>:$low), (ins CPointer<Bool>:$first))), [
        Body<[NVPTX], !if(isPair, "*$high = ("#chosen#")[1];\n*$low = ("#chosen#")[0];\n", "*$first = "#chosen#";\n")#
                      "return ("#word.cName#")__builtin_elementwise_"#order#"((__V)$a, (__V)$b);">]>;
  }
