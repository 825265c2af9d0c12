// Several small integers in one word: CUDA math API, "SIMD Intrinsics".
include "devhdr/defs/hip/idioms.td"
include "devhdr/defs/hip/math/instructions.td"

def : Topic<"Integers packed in a word">;

// Unlike OpenCL's vectors, these can be cast to and from a word.
def : Shared<["__devhdr_s2", "__devhdr_u2", "__devhdr_s4", "__devhdr_u4"], [{
  typedef short __devhdr_s2 __attribute__((__vector_size__(4)));
  typedef unsigned short __devhdr_u2 __attribute__((__vector_size__(4)));
  typedef signed char __devhdr_s4 __attribute__((__vector_size__(4)));
  typedef unsigned char __devhdr_u4 __attribute__((__vector_size__(4)));
}]>;

let header = HipHeader, when = IsNVPTX in
  def : Fragment<"devhdr/defs/hip/nvptx/packed.h", ["__devhdr_packed"]>;

// Each element of a word: their number, the place of their functions in a list of names, and their outer bits.
class Elements<int n, string s, int place, string highBits, string lowBits, int highBit, string biasBits = ""> {
  int count = n;
  string sign = s;
  int index = place;
  // A bias orders signed elements as unsigned ones.
  dag arguments = (with n:$Count, s:$Sign, highBits:$High, lowBits:$Low, highBit:$TopBit, biasBits:$Bias,
                        !if(!eq(s, "s"), "true", "false"):$IsSigned, "__devhdr_packed<"#n#">":$Words);
}
def SignedPair : Elements<2, "s", 0, "0x80008000u", "0x00010001u", 15, " ^ 0x80008000u">;
def SignedQuad : Elements<4, "s", 1, "0x80808080u", "0x01010101u", 7, " ^ 0x80808080u">;
def UnsignedPair : Elements<2, "u", 2, "0x80008000u", "0x00010001u", 15>;
def UnsignedQuad : Elements<4, "u", 3, "0x80808080u", "0x01010101u", 7>;

// The elements' vector is the template's parameter, so that the body costs little until it is used.
class Packed<string name, Elements of, list<Lowering> ways, dag takes = (ins UInt:$a, UInt:$b)>
    : Function<name, UInt, takes, ways> {
  let when = Not<AsHipRtc>;
  let templateParameters = "class __V = __devhdr_"#of.sign#of.count;
  let textArguments = of.arguments;
}
multiclass OfSigned<string two, string four, list<Lowering> ways, dag takes = (ins UInt:$a, UInt:$b)> {
  def : Packed<two, SignedPair, ways, takes>;
  def : Packed<four, SignedQuad, ways, takes>;
}
multiclass OfUnsigned<string two, string four, list<Lowering> ways, dag takes = (ins UInt:$a, UInt:$b)> {
  def : Packed<two, UnsignedPair, ways, takes>;
  def : Packed<four, UnsignedQuad, ways, takes>;
}

// NVIDIA has instructions only for pairs, and for few operations. Elsewhere it does better on whole words.
class OnVectors<string expression> : Returns<AllTargets, "(unsigned)("#expression#")">;
class OnWords<string expression> : Returns<[NVPTX], expression>;
class Everywhere<string expression> : Returns<AllTargets, expression>;

// With the high bits set aside, no carry or borrow reaches a neighbour.
def : Packed<"__vadd2", UnsignedPair, [OnVectors<"(__V)$a + (__V)$b">]>;
def : Packed<"__vadd4", UnsignedQuad, [Everywhere<"(($a & ~$High) + ($b & ~$High)) ^ (($a ^ $b) & $High)">]>;
defvar SubtractedApart = Everywhere<"(($a | $High) - ($b & ~$High)) ^ (($a ^ ~$b) & $High)">;
// The assembler makes one instruction of this.
def : Packed<"__vsub2", UnsignedPair, [Where<OnDeviceFromSm<90>, Body<[NVPTX], [{
  __devhdr_lane_asm("{ .reg .b16 low, high; .reg .b32 both; mov.b32 {low, high}, %1; neg.s16 low, low; "
                    "neg.s16 high, high; mov.b32 both, {low, high}; add.s16x2 %0, %0, both; }" : "+r"($a) : "r"($b));
  return $a;
}]>>, SubtractedApart]>;
def : Packed<"__vsub4", UnsignedQuad, [SubtractedApart]>;

defm : OfUnsigned<"__vaddus2", "__vaddus4", [
  OnWords<"$a + __vminu$Count(~$a, $b)">,
  OnVectors<"__builtin_elementwise_add_sat((__V)$a, (__V)$b)">]>;
defm : OfUnsigned<"__vsubus2", "__vsubus4", [
  OnWords<"__vmaxu$Count($a, $b) - $b">,
  OnVectors<"__builtin_elementwise_sub_sat((__V)$a, (__V)$b)">]>;
defm : OfSigned<"__vaddss2", "__vaddss4", [
  Body<[NVPTX], [{
    const unsigned __sum = __vadd$Count($a, $b);
    return $Words::__saturate(~($a ^ $b) & ($a ^ __sum), $a, __sum);
  }]>,
  OnVectors<"__builtin_elementwise_add_sat((__V)$a, (__V)$b)">]>;
defm : OfSigned<"__vsubss2", "__vsubss4", [
  Body<[NVPTX], [{
    const unsigned __difference = __vsub$Count($a, $b);
    return $Words::__saturate(($a ^ $b) & ($a ^ __difference), $a, __difference);
  }]>,
  OnVectors<"__builtin_elementwise_sub_sat((__V)$a, (__V)$b)">]>;

// A half rounds down, up, and away from zero.
defm : OfUnsigned<"__vhaddu2", "__vhaddu4", [Everywhere<"($a & $b) + ((($a ^ $b) & ~$Low) >> 1)">]>;
defm : OfUnsigned<"__vavgu2", "__vavgu4", [Everywhere<"($a | $b) - ((($a ^ $b) & ~$Low) >> 1)">]>;
defm : OfUnsigned<"__vavgs2", "__vavgs4", [Body<AllTargets, [{
  const unsigned __biased = __vhaddu$Count<__V>($a ^ $High, $b ^ $High);
  return (__biased + (($a ^ $b) & __biased >> $TopBit & $Low)) ^ $High;
}]>]>;

// `names` are in the order of the Elements. NVIDIA has a better way for four.
multiclass OfEach<list<string> names, Lowering way, Lowering forFour, Lowering alsoForFour = way> {
  foreach of = [SignedPair, UnsignedPair] in
    def : Packed<names[of.index], of, [way]>;
  foreach of = [SignedQuad, UnsignedQuad] in
    def : Packed<names[of.index], of, [forFour, alsoForFour]>;
}

defm : OfEach<["__vmaxs2", "__vmaxs4", "__vmaxu2", "__vmaxu4"],
              OnVectors<"__builtin_elementwise_max((__V)$a, (__V)$b)">,
              OnWords<"$Words::__choose($Words::__less($IsSigned, $a, $b), $b, $a)">>;
defm : OfEach<["__vmins2", "__vmins4", "__vminu2", "__vminu4"],
              OnVectors<"__builtin_elementwise_min((__V)$a, (__V)$b)">,
              OnWords<"$Words::__choose($Words::__less($IsSigned, $a, $b), $a, $b)">>;

// vabsdiff4 is the one video instruction that the hardware has kept.
defm : OfEach<["__vabsdiffs2", "__vabsdiffs4", "__vabsdiffu2", "__vabsdiffu4"],
              Everywhere<"(__vmax$Sign$Count<__V>($a, $b)$Bias) - (__vmin$Sign$Count<__V>($a, $b)$Bias)">,
              Body<[NVPTX], [{
                __devhdr_lane_asm("vabsdiff4.u32.u32.u32 %0, %1, %2, %3;" : "=r"($a)
                                  : "r"($a$Bias), "r"($b$Bias), "r"(0));
                return $a;
              }]>>;
defm : OfEach<["__vsads2", "__vsads4", "__vsadu2", "__vsadu4"],
              Body<AllTargets, [{
                const auto __each = (__devhdr_u2)__vabsdiff$Sign2<__V>($a, $b);
                return __each[0] + __each[1];
              }]>,
              Body<[NVPTX], [{
                __devhdr_lane_asm("vabsdiff4.u32.u32.u32.add %0, %1, %2, %3;" : "=r"($a)
                                  : "r"($a$Bias), "r"($b$Bias), "r"(0));
                return $a;
              }]>,
              Body<AllTargets, [{
                const auto __each = (__devhdr_u4)__vabsdiff$Sign4<__V>($a, $b);
                return __each[0] + __each[1] + __each[2] + __each[3];
              }]>>;

// Where a comparison holds, `mask` gives all ones and `flag` gives 1. `highBits` has the answer in the high bit of each
// element.
multiclass PackedTest<string mask, string flag, Elements of, string symbol, string highBits> {
  def : Packed<mask, of, [OnWords<"$Words::__spread("#highBits#")">, OnVectors<"(__V)$a "#symbol#" (__V)$b">]>;
  def : Packed<flag, of, [OnWords<"$Words::__flags("#highBits#")">, OnVectors<"-((__V)$a "#symbol#" (__V)$b)">]>;
}
multiclass PackedOrder<list<string> masks, list<string> flags, string symbol, string highBits> {
  foreach of = [SignedPair, SignedQuad, UnsignedPair, UnsignedQuad] in
    defm : PackedTest<masks[of.index], flags[of.index], of, symbol, highBits>;
}

defm : PackedOrder<["__vcmplts2", "__vcmplts4", "__vcmpltu2", "__vcmpltu4"],
                   ["__vsetlts2", "__vsetlts4", "__vsetltu2", "__vsetltu4"], "<", "$Words::__less($IsSigned, $a, $b)">;
defm : PackedOrder<["__vcmpgts2", "__vcmpgts4", "__vcmpgtu2", "__vcmpgtu4"],
                   ["__vsetgts2", "__vsetgts4", "__vsetgtu2", "__vsetgtu4"], ">", "$Words::__less($IsSigned, $b, $a)">;
defm : PackedOrder<["__vcmpges2", "__vcmpges4", "__vcmpgeu2", "__vcmpgeu4"],
                   ["__vsetges2", "__vsetges4", "__vsetgeu2", "__vsetgeu4"], ">=",
                   "~$Words::__less($IsSigned, $a, $b)">;
defm : PackedOrder<["__vcmples2", "__vcmples4", "__vcmpleu2", "__vcmpleu4"],
                   ["__vsetles2", "__vsetles4", "__vsetleu2", "__vsetleu4"], "<=",
                   "~$Words::__less($IsSigned, $b, $a)">;
defm : PackedTest<"__vcmpeq2", "__vseteq2", SignedPair, "==", "~$Words::__differs($a, $b)">;
defm : PackedTest<"__vcmpeq4", "__vseteq4", SignedQuad, "==", "~$Words::__differs($a, $b)">;
defm : PackedTest<"__vcmpne2", "__vsetne2", UnsignedPair, "!=", "$Words::__differs($a, $b)">;
defm : PackedTest<"__vcmpne4", "__vsetne4", UnsignedQuad, "!=", "$Words::__differs($a, $b)">;

defm : OfSigned<"__vabs2", "__vabs4", [Everywhere<"__vabsdiffs$Count<__V>($a, 0)">], (ins UInt:$a)>;
def : Packed<"__vneg2", UnsignedPair, [Everywhere<"__vadd2<__V>(~$a, $Low)">], (ins UInt:$a)>;
def : Packed<"__vneg4", UnsignedQuad, [Everywhere<"__vsub4<__V>(0, $a)">], (ins UInt:$a)>;
def : Packed<"__vnegss2", SignedPair, [Everywhere<"__vneg2(__vmaxs2<__V>($a, 0x80018001))">], (ins UInt:$a)>;
def : Packed<"__vnegss4", SignedQuad, [Everywhere<"__vsubss4<__V>(0, $a)">], (ins UInt:$a)>;
def : Packed<"__vabsss2", SignedPair, [Everywhere<"__vmaxs2<__V>($a, __vnegss2<__V>($a))">], (ins UInt:$a)>;
def : Packed<"__vabsss4", SignedQuad, [Body<AllTargets, [{
  // Only the most negative number still has its high bit.
  const unsigned __wrapped = __vabs$Count<__V>($a);
  return __wrapped - ((__wrapped & $High) >> $TopBit);
}]>], (ins UInt:$a)>;
