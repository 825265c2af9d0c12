// CUDA Math API, "Half Math Functions", "Half2 Math Functions" and their bfloat16 twins.
include "devhdr/defs/hip/half/arithmetic.td"

def : Topic<"Math">;

foreach f = Formats in
  let header = f.header, when = IsNVPTX in
    def : Fragment<"devhdr/defs/hip/nvptx/half-correction.h", ["__devhdr_correct"],
                   !con(f.words, (with f.ptx.arithmeticFrom:$ArithmeticSm, f.ptx.tag:$PtxOne,
                                       Two<f>.number.tag:$PtxPair))>;

// On AMD it is `native`, or else `inFloat`.
class Math16<Shape s, list<string> names, string native, string inFloat, list<Lowering> onNVPTX>
    : Lanewise<s, names, 1, [AmdValue<s.format.amd.isNative, native>]#onNVPTX, "$Narrow("#inFloat#")">;

// One that ROCm's library calls `stem`.
class FromOcml<Shape s, list<string> names, string stem, list<Lowering> onNVPTX>
    : Math16<s, names, "__ocml_"#stem#"_$Suffix($a.__value)", "__ocml_"#stem#"_f32(__devhdr_widen($a))", onNVPTX>;

// This leaves a pair to be done a lane at a time.
class SingleOnNVPTX<Shape s, code expression> : Where<s.isSingle, Returns<[NVPTX], expression>>;

class Approximated<Shape s, Approximation way, Condition test = Always>
    : PtxApproximation<test, s.format.ptx, s.index, way>;

class ToWholeNumber<Shape s, list<string> names, Mode mode> : FromOcml<s, names, mode.function, [
  PtxConversion<And<[s.isSingle, s.format.ptx.hasConversions]>, "cvt."#mode.ptx#"i", s.number, s.number>,
  // These built-ins never flush, and a subnormal must round up to 1.
  SingleOnNVPTX<s, "$Narrow(__nvvm_"#!if(!eq(mode, Nearest), "round", mode.function)#"_f(__devhdr_widen($a)))">]>;

foreach s = Shapes in {
  defvar ptx = s.format.ptx;

  def : ToWholeNumber<s, ["htrunc", "h2trunc"], TowardZero>;
  def : ToWholeNumber<s, ["hceil", "h2ceil"], Upward>;
  def : ToWholeNumber<s, ["hfloor", "h2floor"], Downward>;
  def : ToWholeNumber<s, ["hrint", "h2rint"], Nearest>;

  def : Math16<s, ["hsqrt", "h2sqrt"], "__builtin_elementwise_sqrt($a.__value)", "__builtin_sqrtf(__devhdr_widen($a))",
               [Approximated<s, Approximation<"sqrt">>]>;
  def : Math16<s, ["hrcp", "h2rcp"], "1 / $a.__value", "1 / __devhdr_widen($a)",
               [Approximated<s, Approximation<"rcp">>]>;
  def : FromOcml<s, ["hrsqrt", "h2rsqrt"], "rsqrt", [Approximated<s, Approximation<"rsqrt">>]>;
  def : FromOcml<s, ["hexp", "h2exp"], "exp", [Approximated<s, ptx.exp>]>;
  def : FromOcml<s, ["hexp2", "h2exp2"], "exp2", [Approximated<s, ptx.exp2>]>;
  def : FromOcml<s, ["hexp10", "h2exp10"], "exp10", [Approximated<s, ptx.exp10>]>;
  def : FromOcml<s, ["hlog", "h2log"], "log", [Approximated<s, ptx.log>]>;
  def : FromOcml<s, ["hlog2", "h2log2"], "log2", [Approximated<s, ptx.log2>]>;
  def : FromOcml<s, ["hlog10", "h2log10"], "log10", [Approximated<s, ptx.log10>]>;
  def : FromOcml<s, ["hsin", "h2sin"], "sin", [SingleOnNVPTX<s, ptx.sine>]>;
  def : FromOcml<s, ["hcos", "h2cos"], "cos", [SingleOnNVPTX<s, ptx.cosine>]>;

  let inHip = NoFormat in {
    // ROCm's tanh of a half can be a unit off, and loses the sign of zero.
    def : Lanewise<s, ["htanh", "h2tanh"], 1, [Approximated<s, Approximation<"tanh">, ptx.hasNearTanh>],
                   "$Narrow(tanhf(__devhdr_widen($a)))">;
    def : Lanewise<s, ["htanh_approx", "h2tanh_approx"], 1, [PtxUnary<ptx.hasTanh, "tanh.approx", s.number>],
                   "htanh(__devhdr_copy($a))">;
  }
}
