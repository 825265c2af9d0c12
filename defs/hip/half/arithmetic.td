// CUDA Math API, "Half Arithmetic Functions", "Half2 Arithmetic Functions" and their bfloat16 twins.
include "devhdr/defs/hip/half/comparisons.td"

def : Topic<"Arithmetic">;

// Before sm_90 bfloat16 has only a multiply-add. It stands in, with `constant` as its operand `__k`.
class ByFma<Shape s, string operands, int constant> {
  list<Lowering> ways = !if(s.format.isHalf, []<Lowering>, [Where<FromArchitecture<800>.condition,
    Returns<[NVPTX], "__hfma"#s.tag#"("#!subst("__k", Constant16<s, constant>.text, operands)#")">>]);
}

// The functions `plain` with their result brought into [0, 1]. A NaN becomes 0, except that AMD's half keeps it.
multiclass Saturating<Shape s, list<string> names, list<string> plain, string instruction, int count, string native> {
  defvar exact = !if(s.isPair, plain[1], plain[0])#"("#Operands16<s.type, count>.names#")";
  defvar clamped = "__hmin"#s.tag#"(__hmax"#s.tag#"("#exact#", "#Constant16<s, 0>.text#"), "#
                   Constant16<s, s.format.one>.text#")";
  defvar onAMD = Body<AMD, "const auto __exact = "#Around<"", native, ".__value">.text#";\n"
                           "return {__exact < 0 ? 0 : __exact > 1 ? 1 : __exact, 0, 0};">;
  def : Lanewise<s, names, count,
                 !if(s.format.isHalf, [onAMD, PtxLanewise<530, instruction#".sat", s, count>],
                     [Returns<AllTargets, clamped>]),
                 clamped>;
}

// `names` may fuse with a neighbour, and their _rn forms may not.
multiclass Basic<Shape s, list<string> names, list<string> saturating, string instruction, string symbol, ByFma fma> {
  defvar expression = "$a "#symbol#" $b";
  defvar soft = InFloat<s.format, expression>.text;
  def : Lanewise<s, names, 2, NativeHalf<s, expression>.ways#
                 [PtxLanewise<s.format.arithmeticFrom, instruction, s, 2>]#fma.ways, soft> {
    // Integers have an __hadd too.
    let keptWith = !if(!or(!eq(instruction, "add"), !not(s.format.isHalf)), s.format.classNames, []<string>);
  }
  def : Lanewise<s, !foreach(name, names, name#"_rn"), 2,
                 !foreach(way, NativeHalf<s, expression>.ways,
                          !cast<Lowering>(Body<AMD, "#pragma clang fp contract(off)\n"#way.text>))#
                 [PtxLanewise<s.format.arithmeticFrom, instruction#".rn", s, 2>]#fma.ways, soft, false>;
  defm : Saturating<s, saturating, names, instruction, 2, expression>;
}

foreach s = Shapes in {
  defvar f = s.format;

  def : Lanewise<s, ["__hfma", "__hfma2"], 3, NativeHalf<s, "__builtin_elementwise_fma($a, $b, $c)">.ways#
                 [PtxLanewise<f.fmaFrom, "fma.rn", s, 3>], InFloat<f, "__builtin_fmaf($a, $b, $c)">.text>;
  defm : Saturating<s, ["__hfma_sat", "__hfma2_sat"], ["__hfma", "__hfma2"], "fma.rn", 3,
                    "__builtin_elementwise_fma($a, $b, $c)">;
  def : Lanewise<s, ["__hfma_relu", "__hfma2_relu"], 3, [PtxLanewise<800, "fma.rn.relu", s, 3>],
                 "__hmax_nan(__hfma($a, $b, $c), "#f.fromBits#"(0))", false>;

  defm : Basic<s, ["__hadd", "__hadd2"], ["__hadd_sat", "__hadd2_sat"], "add", "+",
               ByFma<s, "$a, __k, $b", f.one>>;
  defm : Basic<s, ["__hsub", "__hsub2"], ["__hsub_sat", "__hsub2_sat"], "sub", "-",
               ByFma<s, "$b, __k, $a", !or(f.one, 0x8000)>>;
  defm : Basic<s, ["__hmul", "__hmul2"], ["__hmul_sat", "__hmul2_sat"], "mul", "*",
               ByFma<s, "$a, $b, __k", 0x8000>>;

  def : Lanewise<s, ["__hneg", "__hneg2"], 1, NativeHalf<s, "-$a">.ways#[PtxLanewise<f.fmaFrom, "neg", s, 1>],
                 f.fromBits#"("#f.toBits#"($a) ^ 0x8000)">;
  def : Lanewise<s, ["__habs", "__habs2"], 1,
                 NativeHalf<s, "__builtin_elementwise_abs($a)">.ways#[PtxLanewise<f.fmaFrom, "abs", s, 1>],
                 f.fromBits#"("#f.toBits#"($a) & 0x7fff)">;

  defvar halfQuotient = Body<[NVPTX], [{
    const float __top = __half2float($a), __bottom = __half2float($b);
    const float __inverse = __nvvm_rcp_approx_ftz_f(__bottom), __guess = __top * __inverse;
    // One correction settles ties. It must not touch a zero or an infinity.
    const float __rest = __builtin_fmaf(-__bottom, __guess, __top);
    return __float2half(__builtin_fabsf(__rest) > 0 ? __builtin_fmaf(__rest, __inverse, __guess) : __guess);
  }]>;
  defvar bfloat16Quotient = Body<[NVPTX], [{
    float __quotient = __bfloat162float($a);
    __asm__("div.full.f32 %0, %0, %1;" : "+f"(__quotient) : "f"(__bfloat162float($b)));
    return __float2bfloat16(__quotient);
  }]>;
  def : Lanewise<s, ["__hdiv", "__h2div"], 2, NativeHalf<s, "$a / $b">.ways#
                 !if(s.isPair, []<Lowering>, [!if(f.isHalf, halfQuotient, bfloat16Quotient)]),
                 InFloat<f, "$a / $b">.text>;
}

// A complex multiply-add.
foreach f = Formats in
  def : Function16<f, "__hcmadd", f.pair, Operands16<f.pair, 3>.takes, [Returns<AllTargets,
    "{__hfma(__hneg($a.y), $b.y, __hfma($a.x, $b.x, $c.x)), __hfma($a.y, $b.x, __hfma($a.x, $b.y, $c.y))}">], false>;

// HIP's math API reference.
let when = IsAMDGPU in
  def : Function16<Binary16, "amd_mixed_dot", Float, (ins Binary16.pair:$a, Binary16.pair:$b, Float:$c, Bool:$saturate),
                   [Returns<AMD, "__ockl_fdot2($a.__value, $b.__value, $c, $saturate)">]>;
