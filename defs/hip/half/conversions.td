// CUDA Math API, "Half Precision Conversion and Data Movement" and its bfloat16 twin.
include "devhdr/defs/hip/half/classes.td"
include "devhdr/defs/hip/half/rounding.td"

def : Topic<"Bits and lanes">;

class NativeLane<string lane> {
  string text = !if(!eq(!find(lane, "."), -1), lane#".__value",
                    !subst(".x", ".__value[0]", !subst(".y", ".__value[1]", lane)));
}
class Braced<list<string> values> {
  string text = !if(!eq(!size(values), 1), values[0], "{"#!interleave(values, ", ")#"}");
}

// The first of `names` is half's and the last is bfloat16's.
class NameFor<Format f, list<string> names> { string text = names[!if(f.isHalf, 0, !sub(!size(names), 1))]; }

// One value or a pair, made of `lanes`: values, or lanes of pairs.
class Gather<Format f, list<string> names, dag takes, list<string> lanes> : Function16<f, NameFor<f, names>.text,
    !if(!eq(!size(lanes), 1), f.single, f.pair), takes,
    OrElse<Wrapped<f, !if(!eq(!size(lanes), 1), "", "_Float16_2")#
                      Braced<!foreach(lane, lanes, NativeLane<lane>.text)>.text>.ways,
           Braced<lanes>.text>.ways>;

multiclass BitsAs<Format f, Scalar integer, list<string> toInteger, list<string> fromInteger> {
  def : Function16<f, NameFor<f, toInteger>.text, integer, (ins f.single:$a),
                   [Returns<AllTargets, BitCast<integer, "$a">.text>]>;
  def : Function16<f, NameFor<f, fromInteger>.text, f.single, (ins integer:$a),
                   OrElse<Wrapped<f, "__builtin_bit_cast(_Float16, $a)">.ways, BitCast<f.single, "$a">.text>.ways>;
}

// One lane of a pair: alone, in both lanes, beside that of a second pair, and as a float.
multiclass TakeLane<Format f, string lane, list<string> alone, list<string> twice, list<string> ofTwo, string asFloat> {
  defvar a = "$a"#lane;
  def : Gather<f, alone, (ins f.pair:$a), [a]>;
  def : Gather<f, twice, (ins f.pair:$a), [a, a]>;
  def : Gather<f, ofTwo, (ins f.pair:$a, f.pair:$b), [a, "$b"#lane]>;
  def : Function16<f, asFloat, Float, (ins f.pair:$a),
                   OrElse<OnAMDHalf<f, NativeLane<a>.text>.ways, f.widen#"("#a#")">.ways>;
}

foreach f = Formats in {
  defm : BitsAs<f, Short, ["__half_as_short", "__bfloat16_as_short"], ["__short_as_half", "__short_as_bfloat16"]>;
  defm : BitsAs<f, UShort, ["__half_as_ushort", "__bfloat16_as_ushort"], ["__ushort_as_half", "__ushort_as_bfloat16"]>;
  foreach names = [["make_half2", "make_bfloat162"], ["__halves2half2", "__halves2bfloat162"]] in
    def : Gather<f, names, (ins f.single:$low, f.single:$high), ["$low", "$high"]>;
  def : Gather<f, ["__half2half2", "__bfloat162bfloat162"], (ins f.single:$a), ["$a", "$a"]>;
  def : Gather<f, ["__lowhigh2highlow"], (ins f.pair:$a), ["$a.y", "$a.x"]>;
  defm : TakeLane<f, ".x", ["__low2half", "__low2bfloat16"], ["__low2half2", "__low2bfloat162"],
                  ["__lows2half2", "__lows2bfloat162"], "__low2float">;
  defm : TakeLane<f, ".y", ["__high2half", "__high2bfloat16"], ["__high2half2", "__high2bfloat162"],
                  ["__highs2half2", "__highs2bfloat162"], "__high2float">;
}

def : Topic<"Conversions to and from float and double">;

// An integer that a float cannot hold is far beyond the range of a half, so it may pass through one.
class ToHalfOnAMD<Rounding16 mode>
    : Wrapped<Binary16, !if(mode.isNearest, "(_Float16)$a", "__ocml_cvt"#mode.ocml#"_f16_f32($a)")>;

def : Function16<Binary16, "__half2float", Float, (ins Binary16.single:$a),
                 [Returns<AMD, "$a.__value">, Ptx<0, "cvt.f32.f16", Float, [Binary16.single]>]>;
def : Function16<Bfloat16, "__bfloat162float", Float, (ins Bfloat16.single:$a), [
  Ptx<900, "cvt.f32.bf16", Float, [Bfloat16.single]>,
  Returns<AllTargets, "__builtin_bit_cast(float, (unsigned)__bfloat16_as_ushort($a) << 16)">]>;

foreach mode = Roundings16 in
  foreach ending = ["_"#mode.cuda]#!if(mode.isNearest, [""], []<string>) in {
    def : Function16<Binary16, "__float2half"#ending, Binary16.single, (ins Float:$a),
                     ToHalfOnAMD<mode>.ways#[Ptx<0, "cvt."#mode.ptx#".f16.f32", Binary16.single, [Float]>]>;

    defvar architecture = !if(!or(mode.isNearest, !eq(mode, TowardZero16)), 800, 900);
    defvar onGfx950 = Where<Defined<"__gfx950__">, Returns<[AMDGPU], BitCast<Bfloat16.single, "(__bf16)$a">.text>>;
    def : Function16<Bfloat16, "__float2bfloat16"#ending, Bfloat16.single, (ins Float:$a),
                     !if(mode.isNearest, [onGfx950], []<Lowering>)#[
      Ptx<architecture, "cvt."#mode.ptx#".bf16.f32", Bfloat16.single, [Float]>,
      RoundToBfloat16<mode, "__ushort_as_bfloat16">]>;
  }

// Rounding twice is right if the first step, to float, takes the odd neighbour.
class ThroughOddFloat<string stem> : Body<AllTargets,
  "const float __below = __"#stem#"2float_rd($a);\n"
  "return __float2bfloat16(__builtin_bit_cast(int, __below) & 1 ? __below : __"#stem#"2float_ru($a));">;

def : Function16<Binary16, "__double2half", Binary16.single, (ins Double:$a),
                 Wrapped<Binary16, "__ocml_cvtrte_f16_f64($a)">.ways#
                 [Ptx<0, "cvt.rn.f16.f64", Binary16.single, [Double]>], false>;
def : Function16<Bfloat16, "__double2bfloat16", Bfloat16.single, (ins Double:$a),
                 [Ptx<900, "cvt.rn.bf16.f64", Bfloat16.single, [Double]>, ThroughOddFloat<"double">]>;

class FromFloats<Format f, string name, dag takes, string low, string high> : Function16<f, name, f.pair, takes,
    OrElse<Wrapped<f, "_Float16_2{(_Float16)"#low#", (_Float16)"#high#"}">.ways#
           [Ptx<800, "cvt.rn."#f.ptx#"x2.f32", f.pair, [Float, Float], [high, low]>],
           "{"#f.narrow#"("#low#"), "#f.narrow#"("#high#")}">.ways>;

foreach f = Formats in {
  def : FromFloats<f, "__floats2"#f.word#"2_rn", (ins Float:$low, Float:$high), "$low", "$high">;
  def : FromFloats<f, "__float2"#f.word#"2_rn", (ins Float:$a), "$a", "$a">;
  def : FromFloats<f, "__float22"#f.word#"2_rn", (ins CxxType<"float2">:$a), "$a.x", "$a.y">;
  def : Function16<f, NameFor<f, ["__half22float2", "__bfloat1622float2"]>.text, CxxType<"float2">, (ins f.pair:$a),
                   OrElse<OnAMDHalf<f, "{$a.__value[0], $a.__value[1]}">.ways, EachLane<f.widen#"($a)">.text>.ways>;
}

def : Topic<"Conversions to and from integers">;

// `wide` names the conversion to float that takes it.
class Integer16<string stem, Scalar scalar, string ptxType, string wide = stem> {
  string name = stem;
  Scalar type = scalar;
  string ptx = ptxType;
  string widened = wide;
}

// bfloat16's own instruction cannot put a byte into a 16-bit register.
multiclass ToInteger16<Format f, Integer16 integer, Rounding16 mode, bit isByte = false> {
  defvar instruction = "cvt."#mode.ptx#"i."#integer.ptx;
  defvar direct = Ptx<f.conversionsFrom, instruction#"."#f.ptx, integer.type, [f.single]>;
  defvar widened = Ptx<0, instruction#".f32", integer.type, [Float], ["__bfloat162float($a)"]>;
  defvar rounding = !if(!eq(mode, TowardZero16), "", "__builtin_"#mode.function#!if(f.isHalf, "f16", "f"));
  def : Function16<f, "__"#f.word#"2"#integer.name#"_"#mode.cuda, integer.type, (ins f.single:$a),
                   [Returns<AMD, rounding#!if(f.isHalf, "($a.__value)", "(__bfloat162float($a))")>]#
                   !cond(f.isHalf: [direct], isByte: [widened], true: [direct, widened]), !not(isByte)>;
}

foreach f = Formats in
  foreach integer = [Integer16<"char", SChar, "s8">, Integer16<"uchar", UChar, "u8">] in
    defm : ToInteger16<f, integer, TowardZero16, true>;

foreach integer = [Integer16<"short", Short, "s16", "int">, Integer16<"ushort", UShort, "u16", "int">,
                   Integer16<"int", Int, "s32">, Integer16<"uint", UInt, "u32">,
                   Integer16<"ll", LongLong, "s64">, Integer16<"ull", ULongLong, "u64">] in
  foreach mode = Roundings16 in {
    foreach f = Formats in
      defm : ToInteger16<f, integer, mode>;

    def : Function16<Binary16, "__"#integer.name#"2half_"#mode.cuda, Binary16.single, (ins integer.type:$a),
                     ToHalfOnAMD<mode>.ways#
                     [Ptx<0, "cvt."#mode.ptx#".f16."#integer.ptx, Binary16.single, [integer.type]>]>;

    defvar rounded = "__float2bfloat16_"#mode.cuda;
    def : Function16<Bfloat16, "__"#integer.name#"2bfloat16_"#mode.cuda, Bfloat16.single, (ins integer.type:$a), [
      Ptx<900, "cvt."#mode.ptx#".bf16."#integer.ptx, Bfloat16.single, [integer.type]>,
      !cond(!ne(integer.widened, integer.name): Returns<AllTargets, rounded#"($a)">,
            mode.isNearest: ThroughOddFloat<integer.name>,
            true: Returns<AllTargets, rounded#"(__"#integer.name#"2float_"#mode.cuda#"($a))">)]>;
  }

def : Topic<"Half from bfloat16">;

// It stands apart because NVIDIA's cuda_bf16.h, which their cuda_fp8.h includes, defines it too.
let header = Bfloat16Header, when = And<[IsNVPTX, Not<Defined<"__CUDA_NO_HALF_CONVERSIONS__">>]>,
    keptWith = ["__nv_bfloat16"] in
  def : Code<"__device__ inline __half::__half(__nv_bfloat16 __a) : __half(__bfloat162float(__a)) {}">;
