// CUDA Math API, "Half Comparison Functions", "Half2 Comparison Functions" and their bfloat16 twins.
include "devhdr/defs/hip/half/conversions.td"

def : Topic<"Comparisons">;

class PtxPredicate<Format f, string test, list<string> values>
    : PtxText<f.arithmeticFrom, "{.reg .pred __p; setp."#test#"."#f.ptx#" __p, %1, %2; selp.u16 %0, 1, 0, __p;}",
              UShort, [f.single, f.single], values>;

// 1 in each lane for which `test` holds, and 0 in the other.
class OneWhere<Format f, string test> {
  string text = EachLane<f.fromBits#"("#test#" ? "#f.one#" : 0)">.text;
}

// `names` give a bool of one value, then for pairs 1 or 0 in each lane, a mask, and whether both lanes pass.
// AMD's __hne holds for a NaN, as __hneu does.
multiclass Comparison<Shape s, list<string> names, string expression, string onAMD = expression> {
  defvar f = s.format;
  // PTX has the same word for it.
  defvar test = !subst("__h", "", names[0]);
  defvar lane = names[0]#"($a, $b)";
  defvar pairs = Operands16<f.pair, 2>.takes;
  defvar mask = Ptx<f.arithmeticFrom, "set."#test#".u32."#s.ptx, UInt, [f.pair, f.pair]>;
  defvar fullMask = Where<mask.condition,
                          Body<[NVPTX], !subst("return __result", "return __result == ~0u", mask.text)>>;
  defvar native = Around<"", onAMD, ".__value">.text;

  def : Function16<f, names[0], Bool, Operands16<f.single, 2>.takes,
                   [Returns<AMD, !if(f.isHalf, native, Around<f.widen#"(", onAMD, ")">.text)>,
                    PtxPredicate<f, test, ["$a", "$b"]>,
                    Returns<[NVPTX], Around<f.widen#"(", expression, ")">.text>]>;
  def : Function16<f, names[1], f.pair, pairs,
                   OrElse<NativeHalf<s, "(_Float16_2)(("#onAMD#") & "#f.one#")">.ways#
                          [PtxLanewise<f.arithmeticFrom, "set."#test#"."#s.ptx, s, 2>], OneWhere<f, lane>.text>.ways>;
  def : Function16<f, names[2], UInt, pairs, [mask, Returns<AllTargets,
                   "0xffffu * "#Around<"", lane, ".x">.text#" | 0xffff0000u * "#Around<"", lane, ".y">.text>], false>;
  def : Function16<f, names[3], Bool, pairs,
                   OrElse<OnAMDHalf<f, "("#Around<"", onAMD, ".__value[0]">.text#") && ("#
                                       Around<"", onAMD, ".__value[1]">.text#")">.ways#
                          [fullMask],
                          Around<"", lane, ".x">.text#" && "#Around<"", lane, ".y">.text>.ways>;
}

foreach s = [TwoHalves, TwoBfloat16s] in {
  defvar f = s.format;

  defm : Comparison<s, ["__heq", "__heq2", "__heq2_mask", "__hbeq2"], "$a == $b">;
  defm : Comparison<s, ["__hne", "__hne2", "__hne2_mask", "__hbne2"], "$a < $b || $a > $b", "$a != $b">;
  defm : Comparison<s, ["__hlt", "__hlt2", "__hlt2_mask", "__hblt2"], "$a < $b">;
  defm : Comparison<s, ["__hle", "__hle2", "__hle2_mask", "__hble2"], "$a <= $b">;
  defm : Comparison<s, ["__hgt", "__hgt2", "__hgt2_mask", "__hbgt2"], "$a > $b">;
  defm : Comparison<s, ["__hge", "__hge2", "__hge2_mask", "__hbge2"], "$a >= $b">;
  defm : Comparison<s, ["__hequ", "__hequ2", "__hequ2_mask", "__hbequ2"], "!($a < $b || $a > $b)">;
  defm : Comparison<s, ["__hneu", "__hneu2", "__hneu2_mask", "__hbneu2"], "$a != $b">;
  defm : Comparison<s, ["__hltu", "__hltu2", "__hltu2_mask", "__hbltu2"], "!($a >= $b)">;
  defm : Comparison<s, ["__hleu", "__hleu2", "__hleu2_mask", "__hbleu2"], "!($a > $b)">;
  defm : Comparison<s, ["__hgtu", "__hgtu2", "__hgtu2_mask", "__hbgtu2"], "!($a <= $b)">;
  defm : Comparison<s, ["__hgeu", "__hgeu2", "__hgeu2_mask", "__hbgeu2"], "!($a < $b)">;

  def : Function16<f, "__hisnan", Bool, (ins f.single:$a),
                   OrElse<OnAMDHalf<f, "__builtin_isnan($a.__value)">.ways#[PtxPredicate<f, "nan", ["$a", "$a"]>],
                          "("#f.toBits#"($a) & 0x7fff) > "#f.infinity>.ways>;
  // In AMD's library a lane that passes a test is -1.
  def : Function16<f, "__hisnan2", f.pair, (ins f.pair:$a),
                   OrElse<NativeHalf<s, "__builtin_convertvector(__ocml_isnan_2f16($a), _Float16_2)">.ways#
                          [Ptx<f.arithmeticFrom, "set.nan."#s.ptx#"."#s.ptx, f.pair, [f.pair, f.pair], ["$a", "$a"]>],
                          OneWhere<f, "__hisnan($a)">.text>.ways>;

  // Only NVIDIA's gives the sign.
  defvar raw = f.toBits#"($a)";
  let when = IsNVPTX in
    def : Function16<f, "__hisinf", Int, (ins f.single:$a),
                     [Returns<[NVPTX], raw#" == "#!or(f.infinity, 0x8000)#" ? -1 : "#raw#" == "#f.infinity>]>;
  let when = IsAMDGPU in
    def : Function16<f, "__hisinf", !if(f.isHalf, Bool, Int), (ins f.single:$a),
                     [Returns<AMD, !if(f.isHalf, "__builtin_isinf($a.__value)", "("#raw#" & 0x7fff) == "#f.infinity)>]>;
}
let when = IsAMDGPU in
  def : Function16<Binary16, "__hisinf2", Binary16.pair, (ins Binary16.pair:$a),
                   NativeHalf<TwoHalves, "__builtin_convertvector(__ocml_isinf_2f16($a), _Float16_2)">.ways>;

// `names` pass over a NaN, and `keepingNaN` return it.
multiclass Extreme16<Shape s, list<string> names, list<string> keepingNaN, string instruction> {
  defvar inHipRTC = !not(s.isPair);
  defvar withNaN = NativeHalf<s, "__builtin_isunordered($a, $b) ? $a + $b : __ocml_f"#instruction#"_f16($a, $b)">;
  def : Lanewise<s, names, 2, NativeHalf<s, "__ocml_f"#instruction#"_"#s.ocml#"($a, $b)">.ways#
                 [PtxLanewise<800, instruction, s, 2>],
                 InFloat<s.format, "__builtin_f"#instruction#"f($a, $b)">.text, inHipRTC>;
  def : Lanewise<s, keepingNaN, 2,
                 !if(s.isPair, []<Lowering>, withNaN.ways)#[PtxLanewise<800, instruction#".NaN", s, 2>],
                 "__hisnan($a) ? $a : __hisnan($b) ? $b : "#names[0]#"($a, $b)", inHipRTC>;
}
foreach s = Shapes in {
  defm : Extreme16<s, ["__hmax", "__hmax2"], ["__hmax_nan", "__hmax2_nan"], "max">;
  defm : Extreme16<s, ["__hmin", "__hmin2"], ["__hmin_nan", "__hmin2_nan"], "min">;
}
