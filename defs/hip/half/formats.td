// The 16-bit formats. The other files write each function once, for any of them.
include "devhdr/defs/hip/amdgpu/half.td"
include "devhdr/defs/hip/nvptx/half.td"
include "devhdr/defs/hip/overloads.td"
include "devhdr/defs/hip/part.td"

def HalfHeader : BuiltInOnAMD<"half", "__half, __half2, and their functions that both vendors have.",
                              ["half", "half2", "contract", "off"]>;
def HalfAdditionsHeader : HipPart<"half_additions", "the functions on __half and __half2 that hipRTC lacks.",
                                  ["contract", "off"]>;
def Bfloat16Header : HipPart<"bfloat16", "bfloat16, its pair, and their functions.", ["contract", "off"]>;

// `stem` is as in __float2half.
class Format<string stem, string className, AmdFormat onAMD, PtxFormat onNVPTX> {
  string word = stem;
  CxxType single = CxxType<className>;
  CxxType pair = CxxType<className#"2">;
  AmdFormat amd = onAMD;
  PtxFormat ptx = onNVPTX;

  // The bits of two values.
  int one;
  int infinity;

  // Where its classes and functions go, and where those go that HIP lacks.
  Header header;
  Header additions;
  // What stands between `template <` and `>` before each function.
  string templateParameters = "";
  // Where its operators are no members of its classes.
  Condition hasFreeOperators = Always;

  // Without instructions, how `$a` becomes a float, and how a float `$a` is rounded in each of the Modes.
  list<Lowering> widening = [];
  list<list<Lowering>> narrowing = [[], [], [], []];

  // What a lowering can say for any format.
  dag words = (with stem:$Word, single:$Single, pair:$Pair, "__float2"#stem:$Narrow, "__ushort_as_"#stem:$FromBits,
                    one:$One, infinity:$Infinity, onAMD.types[0]:$Lane);
}

def Binary16 : Format<"half", "__half", AmdHalf, PtxHalf> {
  let one = 0x3c00;
  let infinity = 0x7c00;
  let header = HalfHeader;
  let additions = HalfAdditionsHeader;
  let hasFreeOperators = CudaDialect;
}

// `increment` is added to a float's bits before the low 16 are dropped, and `wrap` is given the rest.
class RoundedToBfloat16<string increment, string wrap = "__ushort_as_bfloat16"> : Body<AllTargets, [{
  const unsigned __bits = __builtin_bit_cast(unsigned, $a);
  const unsigned __increment = $Increment;
  return $Wrap(($a != $a ? __bits | 0x400000 : __bits + __increment) >> 16);
}], (with increment:$Increment, wrap:$Wrap)>;
defvar ToNearestBfloat16 = "0x7fff + (__bits >> 16 & 1)";

def Bfloat16 : Format<"bfloat16", "__hip_bfloat16", AmdBfloat16, PtxBfloat16> {
  let one = 0x3f80;
  let infinity = 0x7f80;
  let header = Bfloat16Header;
  let additions = Bfloat16Header;
  let templateParameters = Yielding;
  let widening = [AmdNumber<Hip7, "$a.__value">,
                  Returns<AllTargets, "__builtin_bit_cast(float, __builtin_bit_cast(unsigned short, $a) * 0x10000u)">];
  let narrowing = [
    [Where<Or<[Hip7, And<[Defined<"__gfx950__">, Not<AsHipRtc>]>]>,
           Returns<AMD, "__builtin_bit_cast(__hip_bfloat16, (__bf16)$a)">>,
     AmdNumber<AsHipRtc, "__ushort_as_bfloat16(__devhdr_bfloat16_nearest($a))">,
     RoundedToBfloat16<ToNearestBfloat16>],
    [RoundedToBfloat16<"0">],
    [RoundedToBfloat16<"__bits >> 31 ? 0 : 0xffff">],
    [RoundedToBfloat16<"__bits >> 31 ? 0xffff : 0">]];
}

// One value of a format, or a pair. `place` is its own in a list that has something for each of the two, `tail` ends
// a function's name, as in __hadd2, and `word` is the unsigned type of its size.
class Shape<Format of, int place, CxxType its, string tail, Convertible word, Convertible inPtx> {
  Format format = of;
  int index = place;
  Condition isSingle = Never;
  Condition isPair = Never;

  CxxType type = its;
  Convertible number = inPtx;
  // The parameters of a function on so many of them.
  list<dag> operands = [(ins), (ins its:$a), (ins its:$a, its:$b), (ins its:$a, its:$b, its:$c)];
  dag words = !con(of.words, (with its:$Type, tail:$Ending, word.type:$Bits, of.amd.types[place]:$Native,
                                   of.amd.suffixes[place]:$Suffix));
}
class One<Format f> : Shape<f, 0, f.single, "", U16, PtxClass<f.single, f.word, f.ptx.tag, "h", "unsigned short">> {
  let isSingle = Always;
}
class Two<Format f>
    : Shape<f, 1, f.pair, "2", U32, PtxClass<f.pair, f.word#"2", f.ptx.tag#"x2", "r", "__devhdr_two_lanes">> {
  let isPair = Always;
}

defvar Formats = [Binary16, Bfloat16];
defvar NoFormat = []<Format>;
defvar Shapes = !listflatten(!foreach(format, Formats, [One<format>, Two<format>]));
