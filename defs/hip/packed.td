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

let header = HipHeader, when = IsNVPTX in
  def : Fragment<"devhdr/defs/hip/nvptx-packed.h", ["__devhdr_packed"]>;

defvar TwoWords = (ins UInt:$a, UInt:$b);

// A function of `count` integers with the sign "s" or "u". Their vector is the template's parameter, so that the body
// costs little until it is used. In a lowering, `@` reaches into __devhdr_packed.
class Packed<string name, string sign, int count, list<Lowering> ways, dag takes = TwoWords>
    : Function<name#count, UInt, takes, !foreach(way, ways, Lowering<way.targets,
                                                 !subst("@", "__devhdr_packed<"#count#">::__", way.text)>)> {
  let templateParameters = "class __V = __devhdr_"#sign#count;
}

// `expression` works on the vectors A and B.
class OnVectors<string expression, list<Target> on = AMD>
    : Returns<on, "(unsigned)("#!subst("A", "(__V)$a", !subst("B", "(__V)$b", expression))#")">;
class OnWords<string expression, list<Target> on = [NVPTX]> : Returns<on, expression>;

// NVIDIA has instructions for pairs, so there LLVM does best with vectors too.
class VectorsForPairs<int count, string onVectors, string onWords, list<Target> wordsOn = [NVPTX]> {
  list<Lowering> ways = !if(!eq(count, 2), [OnVectors<onVectors, AllTargets>],
                            !listconcat([OnWords<onWords, wordsOn>],
                                        !if(!eq(!size(wordsOn), !size(AllTargets)), []<Lowering>, [OnVectors<onVectors>])));
}

// The one video instruction that the hardware has kept.
class AbsoluteDifferences<string bias, string more = "">
    : Body<[NVPTX], "__asm__(\"vabsdiff4.u32.u32.u32"#more#" %0, %1, %2, %3;\"\n"
                    "    : \"=r\"($a) : \"r\"($a"#bias#"), \"r\"($b"#bias#"), \"r\"(0));\nreturn $a;">;

// `highBits` has the answer in the high bit of each element.
class PackedTest<string ending, string cxx, string highBits> {
  string name = ending;
  string symbol = cxx;
  string onWords = highBits;
}

foreach n = [2, 4] in {
  defvar low = !if(!eq(n, 2), "0x00010001u", "0x01010101u");
  defvar high = !if(!eq(n, 2), "0x80008000u", "0x80808080u");
  defvar unsigned = "__devhdr_u"#n;

  // With the high bits set aside, no carry or borrow reaches a neighbour.
  def : Packed<"__vadd", "u", n, VectorsForPairs<n, "A + B",
               "(($a & ~"#high#") + ($b & ~"#high#")) ^ (($a ^ $b) & "#high#")", AllTargets>.ways>;
  def : Packed<"__vsub", "u", n, [
    OnWords<"(($a | "#high#") - ($b & ~"#high#")) ^ (($a ^ ~$b) & "#high#")", AllTargets>]>;

  def : Packed<"__vaddus", "u", n, [OnVectors<"__builtin_elementwise_add_sat(A, B)">,
                                    OnWords<"$a + __vminu"#n#"(~$a, $b)">]>;
  def : Packed<"__vsubus", "u", n, [OnVectors<"__builtin_elementwise_sub_sat(A, B)">,
                                    OnWords<"__vmaxu"#n#"($a, $b) - $b">]>;
  def : Packed<"__vaddss", "s", n, [
    OnVectors<"__builtin_elementwise_add_sat(A, B)">,
    Body<[NVPTX], "const unsigned __sum = __vadd"#n#"($a, $b);\n"
                  "return @saturate(~($a ^ $b) & ($a ^ __sum), $a, __sum);">]>;
  def : Packed<"__vsubss", "s", n, [
    OnVectors<"__builtin_elementwise_sub_sat(A, B)">,
    Body<[NVPTX], "const unsigned __difference = __vsub"#n#"($a, $b);\n"
                  "return @saturate(($a ^ $b) & ($a ^ __difference), $a, __difference);">]>;

  // A half rounds down, up, and away from zero.
  def : Packed<"__vhaddu", "u", n, [OnWords<"($a & $b) + ((($a ^ $b) & ~"#low#") >> 1)", AllTargets>]>;
  def : Packed<"__vavgu", "u", n, [OnWords<"($a | $b) - ((($a ^ $b) & ~"#low#") >> 1)", AllTargets>]>;
  def : Packed<"__vavgs", "u", n, [
    Body<AllTargets, "const unsigned __biased = __vhaddu"#n#"<__V>($a ^ "#high#", $b ^ "#high#");\n"
                     "return (__biased + (($a ^ $b) & __biased >> "#!sub(!div(32, n), 1)#" & "#low#")) ^ "#high#";">]>;

  foreach sign = ["s", "u"] in {
    defvar less = "@less("#!if(!eq(sign, "s"), "true", "false")#", ";
    defvar bias = !if(!eq(sign, "s"), " ^ "#high, "");
    def : Packed<"__vmax"#sign, sign, n,
                 VectorsForPairs<n, "__builtin_elementwise_max(A, B)", "@choose("#less#"$a, $b), $b, $a)">.ways>;
    def : Packed<"__vmin"#sign, sign, n,
                 VectorsForPairs<n, "__builtin_elementwise_min(A, B)", "@choose("#less#"$a, $b), $a, $b)">.ways>;

    def : Packed<"__vabsdiff"#sign, sign, n, !if(!eq(n, 4), [AbsoluteDifferences<bias>], []<Lowering>)#[
      OnWords<"(__vmax"#sign#n#"<__V>($a, $b)"#bias#") - (__vmin"#sign#n#"<__V>($a, $b)"#bias#")",
              !if(!eq(n, 4), AMD, AllTargets)>]>;
    def : Packed<"__vsad"#sign, sign, n, !if(!eq(n, 4), [AbsoluteDifferences<bias, ".add">], []<Lowering>)#[
      Body<!if(!eq(n, 4), AMD, AllTargets),
           "const auto __each = ("#unsigned#")__vabsdiff"#sign#n#"<__V>($a, $b);\n"
           "return "#!interleave(!foreach(i, !range(n), "__each["#i#"]"), " + ")#";">]>;

    // __vcmp gives all ones where a comparison holds, and __vset gives 1.
    foreach test = [PackedTest<"lt"#sign, "<", less#"$a, $b)">,
                    PackedTest<"gt"#sign, ">", less#"$b, $a)">,
                    PackedTest<"ge"#sign, ">=", "~"#less#"$a, $b)">,
                    PackedTest<"le"#sign, "<=", "~"#less#"$b, $a)">,
                    !if(!eq(sign, "s"), PackedTest<"eq", "==", "~@differs($a, $b)">,
                                        PackedTest<"ne", "!=", "@differs($a, $b)">)] in {
      defvar compared = "A "#test.symbol#" B";
      def : Packed<"__vcmp"#test.name, sign, n, [OnVectors<compared>, OnWords<"@spread("#test.onWords#")">]>;
      def : Packed<"__vset"#test.name, sign, n, [OnVectors<"-("#compared#")">, OnWords<"@flags("#test.onWords#")">]>;
    }
  }

  defvar oneWord = (ins UInt:$a);
  def : Packed<"__vabs", "s", n, [OnWords<"__vabsdiffs"#n#"<__V>($a, 0)", AllTargets>], oneWord>;
  def : Packed<"__vneg", "u", n, [OnWords<"__vsub"#n#"<__V>(0, $a)", AllTargets>], oneWord>;
  def : Packed<"__vnegss", "s", n, [OnWords<"__vsubss"#n#"<__V>(0, $a)", AllTargets>], oneWord>;
  def : Packed<"__vabsss", "s", n, [
    Body<AllTargets, "// Only the most negative number still has its high bit.\n"
                     "const unsigned __wrapped = __vabs"#n#"<__V>($a);\n"
                     "return __wrapped - ((__wrapped & "#high#") >> "#!sub(!div(32, n), 1)#");">], oneWord>;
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
    def : PortableFunction<name, word, (ins ConstReference<first>:$a, ConstReference<second>:$b, word:$addend),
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
    : Function<"amd_mixed_dot", sum,
               (ins ConstReference<type>:$a, ConstReference<type>:$b, sum:$addend, Bool:$saturates), [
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
