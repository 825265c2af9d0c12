// Several small integers in one word: CUDA math API, "SIMD Intrinsics".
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
// `names` are for two integers and for four. Where each sign has its own, the unsigned ones follow.
class Packed<list<string> names, string sign, int count, list<Lowering> ways, dag takes = TwoWords,
             int first = !if(!eq(sign, "s"), 0, !sub(!size(names), 2))>
    : Function<names[!add(first, !div(count, 4))], UInt, takes,
               !foreach(way, ways, Lowering<way.targets, !subst("@", "__devhdr_packed<"#count#">::__", way.text)>)> {
  let templateParameters = "class __V = __devhdr_"#sign#count;
}

// `expression` works on the vectors A and B.
class OnVectors<string expression, list<Target> on = AMD>
    : Returns<on, "(unsigned)("#!subst("A", "(__V)$a", !subst("B", "(__V)$b", expression))#")">;
class OnWords<string expression, list<Target> on = [NVPTX]> : Returns<on, expression>;

// NVIDIA has instructions for pairs, so there LLVM does best with vectors too.
class VectorsForPairs<int count, string onVectors, string onWords, list<Target> wordsOn = [NVPTX]> {
  list<Lowering> ways = !if(!eq(count, 2), [OnVectors<onVectors, AllTargets>],
                            [OnWords<onWords, wordsOn>]#
                            !if(!eq(!size(wordsOn), !size(AllTargets)), []<Lowering>, [OnVectors<onVectors>]));
}

// The one video instruction that the hardware has kept.
class AbsoluteDifferences<string bias, string more = "">
    : Body<[NVPTX], "__asm__(\"vabsdiff4.u32.u32.u32"#more#" %0, %1, %2, %3;\"\n"
                    "    : \"=r\"($a) : \"r\"($a"#bias#"), \"r\"($b"#bias#"), \"r\"(0));\nreturn $a;">;

// Where a comparison holds, `masks` give all ones and `flags` give 1. `highBits` has the answer in the high bit of each
// element.
multiclass PackedTest<list<string> masks, list<string> flags, string sign, int count, string symbol, string highBits> {
  defvar compared = "A "#symbol#" B";
  def : Packed<masks, sign, count, [OnVectors<compared>, OnWords<"@spread("#highBits#")">]>;
  def : Packed<flags, sign, count, [OnVectors<"-("#compared#")">, OnWords<"@flags("#highBits#")">]>;
}

foreach n = [2, 4] in {
  defvar low = !if(!eq(n, 2), "0x00010001u", "0x01010101u");
  defvar high = !if(!eq(n, 2), "0x80008000u", "0x80808080u");
  defvar unsigned = "__devhdr_u"#n;

  // With the high bits set aside, no carry or borrow reaches a neighbour.
  def : Packed<["__vadd2", "__vadd4"], "u", n, VectorsForPairs<n, "A + B",
               "(($a & ~"#high#") + ($b & ~"#high#")) ^ (($a ^ $b) & "#high#")", AllTargets>.ways>;
  def : Packed<["__vsub2", "__vsub4"], "u", n, [
    OnWords<"(($a | "#high#") - ($b & ~"#high#")) ^ (($a ^ ~$b) & "#high#")", AllTargets>]>;

  def : Packed<["__vaddus2", "__vaddus4"], "u", n, [
    OnVectors<"__builtin_elementwise_add_sat(A, B)">,
    OnWords<"$a + __vminu"#n#"(~$a, $b)">]>;
  def : Packed<["__vsubus2", "__vsubus4"], "u", n, [
    OnVectors<"__builtin_elementwise_sub_sat(A, B)">,
    OnWords<"__vmaxu"#n#"($a, $b) - $b">]>;
  def : Packed<["__vaddss2", "__vaddss4"], "s", n, [
    OnVectors<"__builtin_elementwise_add_sat(A, B)">,
    Body<[NVPTX], "const unsigned __sum = __vadd"#n#"($a, $b);\n"
                  "return @saturate(~($a ^ $b) & ($a ^ __sum), $a, __sum);">]>;
  def : Packed<["__vsubss2", "__vsubss4"], "s", n, [
    OnVectors<"__builtin_elementwise_sub_sat(A, B)">,
    Body<[NVPTX], "const unsigned __difference = __vsub"#n#"($a, $b);\n"
                  "return @saturate(($a ^ $b) & ($a ^ __difference), $a, __difference);">]>;

  // A half rounds down, up, and away from zero.
  def : Packed<["__vhaddu2", "__vhaddu4"], "u", n, [OnWords<"($a & $b) + ((($a ^ $b) & ~"#low#") >> 1)", AllTargets>]>;
  def : Packed<["__vavgu2", "__vavgu4"], "u", n, [OnWords<"($a | $b) - ((($a ^ $b) & ~"#low#") >> 1)", AllTargets>]>;
  def : Packed<["__vavgs2", "__vavgs4"], "u", n, [
    Body<AllTargets, "const unsigned __biased = __vhaddu"#n#"<__V>($a ^ "#high#", $b ^ "#high#");\n"
                     "return (__biased + (($a ^ $b) & __biased >> "#!sub(!div(32, n), 1)#" & "#low#")) ^ "#high#";">]>;

  foreach sign = ["s", "u"] in {
    defvar less = "@less("#!if(!eq(sign, "s"), "true", "false")#", ";
    defvar bias = !if(!eq(sign, "s"), " ^ "#high, "");
    def : Packed<["__vmaxs2", "__vmaxs4", "__vmaxu2", "__vmaxu4"], sign, n,
                 VectorsForPairs<n, "__builtin_elementwise_max(A, B)", "@choose("#less#"$a, $b), $b, $a)">.ways>;
    def : Packed<["__vmins2", "__vmins4", "__vminu2", "__vminu4"], sign, n,
                 VectorsForPairs<n, "__builtin_elementwise_min(A, B)", "@choose("#less#"$a, $b), $a, $b)">.ways>;

    def : Packed<["__vabsdiffs2", "__vabsdiffs4", "__vabsdiffu2", "__vabsdiffu4"], sign, n,
                 !if(!eq(n, 4), [AbsoluteDifferences<bias>], []<Lowering>)#[
      OnWords<"(__vmax"#sign#n#"<__V>($a, $b)"#bias#") - (__vmin"#sign#n#"<__V>($a, $b)"#bias#")",
              !if(!eq(n, 4), AMD, AllTargets)>]>;
    def : Packed<["__vsads2", "__vsads4", "__vsadu2", "__vsadu4"], sign, n,
                 !if(!eq(n, 4), [AbsoluteDifferences<bias, ".add">], []<Lowering>)#[
      Body<!if(!eq(n, 4), AMD, AllTargets),
           "const auto __each = ("#unsigned#")__vabsdiff"#sign#n#"<__V>($a, $b);\n"
           "return "#!interleave(!foreach(i, !range(n), "__each["#i#"]"), " + ")#";">]>;

    defm : PackedTest<["__vcmplts2", "__vcmplts4", "__vcmpltu2", "__vcmpltu4"],
                      ["__vsetlts2", "__vsetlts4", "__vsetltu2", "__vsetltu4"], sign, n, "<", less#"$a, $b)">;
    defm : PackedTest<["__vcmpgts2", "__vcmpgts4", "__vcmpgtu2", "__vcmpgtu4"],
                      ["__vsetgts2", "__vsetgts4", "__vsetgtu2", "__vsetgtu4"], sign, n, ">", less#"$b, $a)">;
    defm : PackedTest<["__vcmpges2", "__vcmpges4", "__vcmpgeu2", "__vcmpgeu4"],
                      ["__vsetges2", "__vsetges4", "__vsetgeu2", "__vsetgeu4"], sign, n, ">=", "~"#less#"$a, $b)">;
    defm : PackedTest<["__vcmples2", "__vcmples4", "__vcmpleu2", "__vcmpleu4"],
                      ["__vsetles2", "__vsetles4", "__vsetleu2", "__vsetleu4"], sign, n, "<=", "~"#less#"$b, $a)">;
    if !eq(sign, "s") then
      defm : PackedTest<["__vcmpeq2", "__vcmpeq4"], ["__vseteq2", "__vseteq4"], sign, n, "==", "~@differs($a, $b)">;
    else
      defm : PackedTest<["__vcmpne2", "__vcmpne4"], ["__vsetne2", "__vsetne4"], sign, n, "!=", "@differs($a, $b)">;
  }

  defvar oneWord = (ins UInt:$a);
  def : Packed<["__vabs2", "__vabs4"], "s", n, [OnWords<"__vabsdiffs"#n#"<__V>($a, 0)", AllTargets>], oneWord>;
  def : Packed<["__vneg2", "__vneg4"], "u", n, [OnWords<"__vsub"#n#"<__V>(0, $a)", AllTargets>], oneWord>;
  def : Packed<["__vnegss2", "__vnegss4"], "s", n, [OnWords<"__vsubss"#n#"<__V>(0, $a)", AllTargets>], oneWord>;
  def : Packed<["__vabsss2", "__vabsss4"], "s", n, [
    Body<AllTargets, "// Only the most negative number still has its high bit.\n"
                     "const unsigned __wrapped = __vabs"#n#"<__V>($a);\n"
                     "return __wrapped - ((__wrapped & "#high#") >> "#!sub(!div(32, n), 1)#");">], oneWord>;
}
