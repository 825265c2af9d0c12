// CUDA Math API, "Half Math Functions", "Half2 Math Functions" and their bfloat16 twins.
include "devhdr/defs/hip/half/arithmetic.td"

def : Topic<"Math">;

// In `onAMD`, @ is the library's suffix.
class Math16<Shape s, list<string> names, list<Lowering> onNVPTX, bit inHipRTC = true,
             string onAMD = "__ocml_"#!substr(names[0], 1)#"_@($a)">
    : Lanewise<s, names, 1, NativeHalf<s, !subst("@", s.ocml, onAMD)>.ways#onNVPTX,
               InFloat<s.format, !subst("@", "f32", onAMD)>.text, inHipRTC>;

// Lowerings for one value, which leave a pair to be done a lane at a time.
class IfSingle<Shape s, list<Lowering> given> { list<Lowering> ways = !if(s.isPair, []<Lowering>, given); }

// The hardware's approximation in float, times `before` going in and `after` coming out. No half is a denormal float.
// `misses` are the inputs for which that falls on the wrong side of a tie, each with its right result, as bits. The
// comparison of every input on a GPU lists them.
class ApproximationText<Shape s, string instruction, string before, string after, list<list<string>> misses> {
  defvar f = s.format;
  defvar lanes = !if(s.isPair, [["__low", "$a.x"], ["__high", "$a.y"]], [["__wide", "$a"]]);
  defvar results = !foreach(lane, lanes, lane[0]#!if(!empty(after), "", " * "#after));
  defvar rounded = !if(s.isPair, "__floats2"#f.word#"2_rn", f.narrow)#"("#!interleave(results, ", ")#")";
  string text = !interleave(
    !foreach(lane, lanes,
      "float "#lane[0]#" = "#f.widen#"("#lane[1]#")"#!if(!empty(before), "", " * "#before)#";\n"
      "__asm__(\""#instruction#".approx"#!if(f.isHalf, ".ftz", "")#".f32 %0, %0;\" : \"+f\"("#lane[0]#"));")#
    [s.type.cName#" __result = "#rounded#";"]#
    !foreach(miss, misses, "__devhdr_correct(__result, $a, "#miss[0]#", "#miss[1]#");")#
    ["return __result;"], "\n");
}
class Approximation<Shape s, string instruction, string before = "", string after = "", list<list<string>> misses = []>
    : Body<[NVPTX], ApproximationText<s, instruction, before, after, misses>.text>;

// Where `input` has the bits `missed`, gives `result` the bits `right`.
class Correction<Shape s, list<Lowering> ways>
    : Function16<s.format, "__devhdr_correct", Void,
                 (ins Reference<s.type>:$result, s.type:$input, UShort:$missed, UShort:$right), ways> {
  let when = IsNVPTX;
}
foreach s = [OneHalf, OneBfloat16] in
  def : Correction<s, [Body<[NVPTX], "if ("#s.format.toBits#"($input) == $missed)\n"
                                     "  $result = "#s.format.fromBits#"($right);">]>;
foreach s = [TwoHalves, TwoBfloat16s] in
  def : Correction<s, [
    Where<FromArchitecture<s.format.arithmeticFrom>.condition, Body<[NVPTX],
      "__asm__(\"{.reg .b32 __hit; set.eq.u32."#s.ptx#" __hit, %1, %2; lop3.b32 %0, __hit, %3, %0, 0xca;}\"\n"
      "        : \"+r\"($result) : \"r\"($input), \"r\"($missed * 0x10001u), \"r\"($right * 0x10001u));">>,
    Body<[NVPTX], "__devhdr_correct($result.x, $input.x, $missed, $right);\n"
                  "__devhdr_correct($result.y, $input.y, $missed, $right);">]>;

// Half's range is so small that this is exact enough, at a fifth of the size of sinf.
let when = IsNVPTX in
  def : Function16<Binary16, "__devhdr_half_sine", Binary16.single, (ins Float:$angle, Bool:$cosine), [Body<[NVPTX], [{
    // Adding 1.5 * 2^23 rounds the count of half turns and leaves it in the low bits.
    const float __sum = $cosine ? __builtin_fmaf($angle, 0.318309886f, 0.5f) + 12582912.f
                                : __builtin_fmaf($angle, 0.318309886f, 12582912.f);
    const float __turns = __sum - 12582912.f - ($cosine ? 0.5f : 0);
    float __rest = __builtin_fmaf(__turns, -3.14159250f, $angle);
    __rest = __builtin_fmaf(__turns, -1.50995788e-7f, __rest);
    __rest = __builtin_fmaf(__turns, -1.07806051e-14f, __rest);
    const unsigned __sign = __builtin_bit_cast(unsigned, __sum) << 31;
    __rest = __builtin_bit_cast(float, __builtin_bit_cast(unsigned, __rest) ^ __sign);
    const float __square = __rest * __rest;
    float __series = __builtin_fmaf(1.f / 6227020800, __square, -1.f / 39916800);
    __series = __builtin_fmaf(__series, __square, 1.f / 362880);
    __series = __builtin_fmaf(__series, __square, -1.f / 5040);
    __series = __builtin_fmaf(__series, __square, 1.f / 120);
    __series = __builtin_fmaf(__series, __square, -1.f / 6);
    const __half __result = __float2half(__builtin_fmaf(__builtin_fmaf(__series, __square, 0), __rest, __rest));
    // Each function has one magnitude that comes out a step short.
    const bool __short = __builtin_fabsf($angle) == ($cosine ? 0.0584716797f : 0.209350586f);
    return __ushort_as_half(__half_as_ushort(__result) + __short);
  }]>]>;

foreach s = Shapes in {
  defvar f = s.format;
  defvar isHalf = f.isHalf;

  foreach way = [["htrunc", "h2trunc", "rzi"], ["hceil", "h2ceil", "rpi"], ["hfloor", "h2floor", "rmi"],
                 ["hrint", "h2rint", "rni"]] in {
    defvar direct = Ptx<f.conversionsFrom, "cvt."#way[2]#"."#f.ptx#"."#f.ptx, f.single, [f.single]>;
    defvar widened = Returns<[NVPTX], InFloat<f, "__builtin_"#!substr(way[0], 1)#"f($a)">.text>;
    def : Math16<s, way[0...1], IfSingle<s, [direct]#!if(isHalf, []<Lowering>, [widened])>.ways>;
  }

  def : Math16<s, ["hsqrt", "h2sqrt"], [Approximation<s, "sqrt">], true, "__builtin_elementwise_sqrt($a)">;
  def : Math16<s, ["hrsqrt", "h2rsqrt"], [Approximation<s, "rsqrt">]>;
  def : Math16<s, ["hrcp", "h2rcp"], [Approximation<s, "rcp">], true, "1 / $a">;
  // For bfloat16, log2(e) is rounded up, which leaves no misses.
  def : Math16<s, ["hexp", "h2exp"], [Approximation<s, "ex2", !if(isHalf, "1.44269504f", "1.44269514f"), "", !if(isHalf,
    [["0x1f79", "0x3c07"], ["0x25cf", "0x3c17"], ["0xc13b", "0x2caf"], ["0xc1ef", "0x2a97"]],
    []<list<string>>)>]>;
  def : Math16<s, ["hexp2", "h2exp2"], [Approximation<s, "ex2", "", "", !if(isHalf,
    [["0x9bf2", "0x3bfb"], ["0xa86d", "0x3bd0"]],
    []<list<string>>)>]>;
  def : Math16<s, ["hexp10", "h2exp10"], [Approximation<s, "ex2", "3.32192809f", "", !if(isHalf,
    [["0x34de", "0x4007"], ["0x9766", "0x3bf7"], ["0x9972", "0x3bf4"], ["0xa5c4", "0x3b99"], ["0xbf0a", "0x2473"]],
    [["0xbc95", "0x3f75"]])>]>;
  def : Math16<s, ["hlog", "h2log"], [Approximation<s, "lg2", "", "0.693147181f", !if(isHalf,
    [["0x160d", "0xc685"], ["0x3bfe", "0x9401"], ["0x3c0b", "0x2178"], ["0x6051", "0x4651"]],
    []<list<string>>)>]>;
  def : Math16<s, ["hlog2", "h2log2"], [Approximation<s, "lg2", "", "", !if(isHalf,
    [["0x3489", "0xbf47"], ["0x3bed", "0xa2e3"]],
    []<list<string>>)>]>;
  def : Math16<s, ["hlog10", "h2log10"], [Approximation<s, "lg2", "", "0.301029996f", !if(isHalf,
    [["0x338f", "0xb903"], ["0x33f8", "0xb8d5"], ["0x57e1", "0x4033"], ["0x719d", "0x440f"]],
    []<list<string>>)>]>;

  foreach way = [["hsin", "h2sin", "false"], ["hcos", "h2cos", "true"]] in {
    defvar value = !if(isHalf, "__devhdr_half_sine(__half2float($a), "#way[2]#")",
                       InFloat<f, "__nv_"#!substr(way[0], 1)#"f($a)">.text);
    def : Math16<s, way[0...1], IfSingle<s, [Returns<[NVPTX], value>]>.ways>;
  }

  // ROCm's tanh of a half loses the sign of zero.
  def : Math16<s, ["htanh", "h2tanh"],
               !if(isHalf, []<Lowering>, [Where<FromArchitecture<750>.condition, Approximation<s, "tanh">>])#
               IfSingle<s, [Returns<[NVPTX], InFloat<f, "__nv_tanhf($a)">.text>]>.ways, false,
               "__builtin_elementwise_copysign(__ocml_tanh_@($a), $a)">;
  def : Lanewise<s, ["htanh_approx", "h2tanh_approx"], 1, [PtxLanewise<!if(isHalf, 750, 900), "tanh.approx", s, 1>],
                 "htanh($a)", false>;
}
