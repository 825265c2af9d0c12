// CUDA Math API, "Half Comparison Functions", "Half2 Comparison Functions" and their bfloat16 twins.
include "devhdr/defs/hip/half/conversions.td"
include "devhdr/defs/hip/half/hiprtc-bugs.td"

def : Topic<"Comparisons">;

// It holds if one of `symbols` does, or with a `prefix` of "!" if none does. `name` is PTX's.
class Relation<string name, list<string> symbols, string prefix = ""> {
  string ptx = name;
  list<string> operators = symbols;
  string negation = prefix;
}
class Holds<Relation r, string a, string b> {
  string text = r.negation#"("#!interleave(!foreach(symbol, r.operators, a#" "#symbol#" "#b), " || ")#")";
}

// 1 in each lane for which its test holds, and 0 in the other.
class OneWhere<string low, string high> : Anywhere<"{$FromBits("#low#" ? $One : 0), $FromBits("#high#" ? $One : 0)}">;

// `names` give a bool of one value, then for pairs 1 or 0 in each lane, a mask, and whether both lanes pass.
multiclass Comparison<Format f, list<string> names, Relation r, list<Format> byLaneInHip = Formats> {
  defvar one = One<f>;
  defvar two = Two<f>;
  defvar native = Holds<r, "$a.__value", "$b.__value">.text;
  defvar low = EachLane<names[0], 2>.low;
  defvar high = EachLane<names[0], 2>.high;

  def : Function16<one, names[0], Bool, one.operands[2], [
    AmdNumber<f.amd.isNative, native>,
    PtxPredicate<f.ptx.hasArithmetic, r.ptx, one.number>,
    Anywhere<Holds<r, "__devhdr_widen($a)", "__devhdr_widen($b)">.text>]>;
  let inHip = byLaneInHip, asHip = BugsOf<two, names[1]>.ways in
    def : Function16<two, names[1], f.pair, two.operands[2], [
      AmdValue<f.amd.isNative, "($Native)("#native#" & $One)">,
      PtxBinary<f.ptx.hasArithmetic, "set."#r.ptx#"."#two.number.tag, two.number>,
      OneWhere<low, high>]>;
  let inHip = NoFormat in
    def : Function16<two, names[2], UInt, two.operands[2], [
      PtxBinary<f.ptx.hasArithmetic, "set."#r.ptx#".u32", two.number, U32>,
      Anywhere<"0xffffu * "#low#" | 0xffff0000u * "#high>]>;
  let asHip = BugsOf<two, names[3]>.ways in
    def : Function16<two, names[3], Bool, two.operands[2], [
      AmdBothAsNumbers<And<[f.amd.isNative, AsHipRtc]>, names[1]>,
      AmdNumber<f.amd.isNative, Holds<r, "$a.__value[0]", "$b.__value[0]">.text#" && "#
                                Holds<r, "$a.__value[1]", "$b.__value[1]">.text>,
      PtxBothLanes<f.ptx.hasArithmetic, r.ptx, two.number>,
      Anywhere<low#" && "#high>]>;
}

// It holds for a NaN too.
multiclass Unordered<Format f, list<string> names, Relation r> : Comparison<f, names, r, [Binary16]>;

defvar Unequal = Relation<"neu", ["!="]>;

foreach f = Formats in {
  defm : Comparison<f, ["__heq", "__heq2", "__heq2_mask", "__hbeq2"], Relation<"eq", ["=="]>>;
  defvar differing = ["__hne", "__hne2", "__hne2_mask", "__hbne2"];
  let dialect = CudaDialect in
    defm : Comparison<f, differing, Relation<"ne", ["<", ">"]>>;
  let dialect = HipDialect in
    defm : Comparison<f, differing, Unequal>;
  defm : Comparison<f, ["__hlt", "__hlt2", "__hlt2_mask", "__hblt2"], Relation<"lt", ["<"]>>;
  defm : Comparison<f, ["__hle", "__hle2", "__hle2_mask", "__hble2"], Relation<"le", ["<="]>>;
  defm : Comparison<f, ["__hgt", "__hgt2", "__hgt2_mask", "__hbgt2"], Relation<"gt", [">"]>>;
  defm : Comparison<f, ["__hge", "__hge2", "__hge2_mask", "__hbge2"], Relation<"ge", [">="]>>;
  defm : Unordered<f, ["__hequ", "__hequ2", "__hequ2_mask", "__hbequ2"], Relation<"equ", ["<", ">"], "!">>;
  defm : Unordered<f, ["__hneu", "__hneu2", "__hneu2_mask", "__hbneu2"], Unequal>;
  defm : Unordered<f, ["__hltu", "__hltu2", "__hltu2_mask", "__hbltu2"], Relation<"ltu", [">="], "!">>;
  defm : Unordered<f, ["__hleu", "__hleu2", "__hleu2_mask", "__hbleu2"], Relation<"leu", [">"], "!">>;
  defm : Unordered<f, ["__hgtu", "__hgtu2", "__hgtu2_mask", "__hbgtu2"], Relation<"gtu", ["<="], "!">>;
  defm : Unordered<f, ["__hgeu", "__hgeu2", "__hgeu2_mask", "__hbgeu2"], Relation<"geu", ["<"], "!">>;

  defvar inLibrary = And<[f.amd.isNative, Hip6]>;
  def : Function16<One<f>, "__hisnan", Bool, (ins f.single:$a), [
    AmdNumber<inLibrary, "__ocml_isnan_$Suffix($a.__value)">,
    PtxPredicate<f.ptx.hasArithmetic, "nan", One<f>.number, "$a">,
    Anywhere<"(__builtin_bit_cast(unsigned short, $a) & 0x7fff) > $Infinity">]>;
  // In AMD's library a lane that passes a test is -1.
  let asHip = BugsOf<Two<f>, "__hisnan2">.ways in
    def : Function16<Two<f>, "__hisnan2", f.pair, (ins f.pair:$a), [
      AmdValue<inLibrary, "__builtin_convertvector(__ocml_isnan_$Suffix($a.__value), $Native)">,
      AmdValue<f.amd.isNative, "$Native{$Lane(__hisnan($a.x) ? 1.f : 0.f), $Lane(__hisnan($a.y) ? 1.f : 0.f)}">,
      PtxBinary<f.ptx.hasArithmetic, "set.nan."#Two<f>.number.tag, Two<f>.number, b = "$a">,
      OneWhere<EachLane<"__hisnan", 1>.low, EachLane<"__hisnan", 1>.high>]>;

  // Only CUDA's gives the sign.
  let dialect = CudaDialect in
    def : Function16<One<f>, "__hisinf", Int, (ins f.single:$a), [Body<AllTargets, [{
      const int __bits = __builtin_bit_cast(unsigned short, $a);
      return __bits == $Infinity + 0x8000 ? -1 : __bits == $Infinity;
    }]>]>;
}

def InfiniteBits : Anywhere<"(__builtin_bit_cast(unsigned short, $a) & 0x7fff) == $Infinity">;
let dialect = HipDialect in {
  def : Function16<One<Binary16>, "__hisinf", Bool, (ins Binary16.single:$a),
                   [AmdNumber<Hip6, "__ocml_isinf_f16($a.__value)">, InfiniteBits]>;
  def : Function16<Two<Binary16>, "__hisinf2", Binary16.pair, (ins Binary16.pair:$a),
                   [AmdValue<Always, "__builtin_convertvector(__ocml_isinf_2f16($a.__value), $Native)">]>;
  def : Function16<One<Bfloat16>, "__hisinf", Int, (ins Bfloat16.single:$a), [InfiniteBits]>;
}
