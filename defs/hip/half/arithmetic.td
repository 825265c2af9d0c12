// CUDA Math API, "Half Arithmetic Functions", "Half2 Arithmetic Functions" and their bfloat16 twins.
include "devhdr/defs/hip/half/extremes.td"

def : Topic<"Arithmetic">;

foreach f = Formats in
  let header = f.header, when = IsNVPTX in
    def : Declarations<f.ptx.file, f.ptx.primitives>;

class PtxQuotient<string lane> {
  string text = "__devhdr_$Word_quotient(__devhdr_widen($a"#lane#"), __devhdr_widen($b"#lane#"))";
}

class Clamped<Shape s, string exact> {
  string text = "__hmin$Ending(__hmax$Ending("#exact#", "#Constant16<s, 0>.text#"), "#
                Constant16<s, s.format.one>.text#")";
}

// The result of `exact` is brought into [0, 1]. A NaN becomes 0, except that HIP's keeps it.
class Saturating<Shape s, list<string> names, int count, string exact, string native, Lowering instruction>
    : Lanewise<s, names, count,
               [instruction, Where<s.format.ptx.hasExtremes, Returns<[NVPTX], Clamped<s, exact>.text>>],
               Clamped<s, exact>.text> {
  let inHip = [Binary16];
  let asHip = [AmdClamped<HipDialect, native>];
}

// `names` may fuse with a neighbour, and their _rn forms may not. A processor with nothing but a multiply-add gives
// it `fmaOperands`.
multiclass Basic<Shape s, list<string> names, list<string> saturating, string opcode, string symbol,
                 string fmaOperands> {
  defvar f = s.format;
  defvar native = "$a.__value "#symbol#" $b.__value";
  defvar byFma = Where<f.ptx.hasFma, Returns<[NVPTX], "__hfma$Ending("#fmaOperands#")">>;
  defvar inFloat = "$Narrow(__devhdr_widen($a) "#symbol#" __devhdr_widen($b))";

  def : Lanewise<s, names, 2, [AmdValue<f.amd.hasArithmetic, native>,
                               PtxBinary<f.ptx.hasArithmetic, opcode, s.number>, byFma], inFloat>;
  defvar unfused = [AmdUnfused<f.amd.hasArithmetic, native>,
                    PtxBinary<f.ptx.hasArithmetic, opcode#".rn", s.number>, byFma];
  let dialect = Hip7 in
    def : Lanewise<s, [names[0]#"_rn", names[1]#"_rn"], 2, unfused, inFloat>;
  let dialect = Not<Hip7>, inHip = NoFormat in
    def : Lanewise<s, [names[0]#"_rn", names[1]#"_rn"], 2, unfused, inFloat>;
  def : Saturating<s, saturating, 2, names[s.index]#"("#Passed<2>.text#")", native,
                   PtxBinary<f.ptx.hasSaturation, opcode#".sat", s.number>>;
}

foreach s = Shapes in {
  defvar f = s.format;

  defvar fused = "__builtin_elementwise_fma($a.__value, $b.__value, $c.__value)";
  def : Lanewise<s, ["__hfma", "__hfma2"], 3,
                 [AmdValue<f.amd.hasArithmetic, fused>, PtxTernary<f.ptx.hasFma, "fma.rn", s.number>],
                 "$Narrow(__builtin_fmaf(__devhdr_widen($a), __devhdr_widen($b), __devhdr_widen($c)))">;
  def : Saturating<s, ["__hfma_sat", "__hfma2_sat"], 3, "__hfma$Ending("#Passed<3>.text#")", fused,
                   PtxTernary<f.ptx.hasSaturation, "fma.rn.sat", s.number>>;
  let inHip = NoFormat in
    def : Lanewise<s, ["__hfma_relu", "__hfma2_relu"], 3, [PtxTernary<f.ptx.hasExtremes, "fma.rn.relu", s.number>],
                   "__hmax_nan(__hfma("#Passed<3>.text#"), $FromBits(0))">;

  defm : Basic<s, ["__hadd", "__hadd2"], ["__hadd_sat", "__hadd2_sat"], "add", "+",
               "$a, "#Constant16<s, f.one>.text#", $b">;
  defm : Basic<s, ["__hsub", "__hsub2"], ["__hsub_sat", "__hsub2_sat"], "sub", "-",
               "$b, "#Constant16<s, !or(f.one, 0x8000)>.text#", $a">;
  defm : Basic<s, ["__hmul", "__hmul2"], ["__hmul_sat", "__hmul2_sat"], "mul", "*",
               "$a, $b, "#Constant16<s, 0x8000>.text>;

  def : Lanewise<s, ["__hneg", "__hneg2"], 1,
                 [AmdValue<f.amd.isNative, "-$a.__value">, PtxUnary<f.ptx.hasFma, "neg", s.number>],
                 "$FromBits(__builtin_bit_cast(unsigned short, $a) ^ 0x8000)">;
  def : Lanewise<s, ["__habs", "__habs2"], 1,
                 [AmdValue<And<[f.amd.isNative, Or<[Hip6, Not<AsHipRtc>]>]>, "__ocml_fabs_$Suffix($a.__value)">,
                  PtxUnary<f.ptx.hasFma, "abs", s.number>],
                 "$FromBits(__builtin_bit_cast(unsigned short, $a) & 0x7fff)">;
  def : Lanewise<s, ["__hdiv", "__h2div"], 2, [
    AmdValue<f.amd.hasArithmetic, "$a.__value / $b.__value">,
    Where<s.isSingle, Returns<[NVPTX], "$Narrow("#PtxQuotient<"">.text#")">>,
    Returns<[NVPTX], "__floats2$Word2_rn("#PtxQuotient<".x">.text#", "#PtxQuotient<".y">.text#")">],
    "$Narrow(__devhdr_widen($a) / __devhdr_widen($b))">;
}

// A complex multiply-add.
foreach f = Formats in
  let inHip = NoFormat in
    def : Function16<Two<f>, "__hcmadd", f.pair, Two<f>.operands[3], [Anywhere<
      "{__hfma(__hneg($a.y), $b.y, __hfma($a.x, $b.x, $c.x)), __hfma($a.y, $b.x, __hfma($a.x, $b.y, $c.y))}">]>;

// HIP's math API reference.
let dialect = HipDialect in
  def : Function16<Two<Binary16>, "amd_mixed_dot", Float,
                   (ins Binary16.pair:$a, Binary16.pair:$b, Float:$c, Bool:$saturate),
                   [Returns<AMD, "__ockl_fdot2($a.__value, $b.__value, $c, $saturate)">]>;
