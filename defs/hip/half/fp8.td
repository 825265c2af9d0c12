// HIP's API reference, "Low precision floating point types": the 8-bit formats. The OCP Microscaling Formats
// specification defines E4M3 and E5M2. The FNUZ ones have no infinity, and a NaN in place of -0.
include "devhdr/defs/hip/half/stand-ins.td"

def Fp8Header : HipPart<"fp8", "the 8-bit floating-point types, with their pairs and quads.", ["w"]>;
def : PartOf<Fp8Header, Bfloat16Header>;
def HipFp8 : PartStandIn<"hip/hip_fp8.h", "HIP_INCLUDE_HIP_HIP_FP8_H">;
def : PartOf<HipFp8, HipFp16>;
def : PartOf<HipFp8, HipBf16>;
def : PartOf<HipFp8, Fp8Header>;

// The processors whose instructions take one of the two families. hipRTC has only that family there.
defvar ConvertsFnuz = Or<[Defined<"__gfx940__">, Defined<"__gfx941__">, Defined<"__gfx942__">]>;
defvar ConvertsOcp = Or<[Defined<"__gfx950__">, Defined<"__gfx1200__">, Defined<"__gfx1201__">]>;

multiclass ZeroOrOne<string name, Condition test> {
  let when = test in
    def : Macro<name, "1">;
  let when = Not<test> in
    def : Macro<name, "0">;
}

// `name` ends those of its classes.
multiclass Fp8Classes<string name, string interpretation, int exponentBits, Condition otherFamily> {
  defvar words = (with name:$Format, interpretation:$Interpretation, exponentBits:$ExponentBits,
                       !sub(7, exponentBits):$FractionBits);
  let when = Not<And<[AsHipRtc, otherFamily]>> in
    def : Declarations<"devhdr/defs/hip/half/fp8-classes.h",
                       ["__hip_fp8_"#name, "__hip_fp8x2_"#name, "__hip_fp8x4_"#name], words>;
}

defvar Fp8Primitives = ["__devhdr_converts_fp8", "__devhdr_to_fp8", "__devhdr_to_fp8x2", "__devhdr_from_fp8",
                        "__devhdr_from_fp8x2"];

let header = Fp8Header in {
  def : Topic<"Formats">;

  defm : ZeroOrOne<"HIP_FP8_CVT_FAST_PATH", Or<[ConvertsFnuz, ConvertsOcp]>>;
  defm : ZeroOrOne<"HIP_FP8_TYPE_FNUZ", Not<ConvertsOcp>>;
  defm : ZeroOrOne<"HIP_FP8_TYPE_OCP", Not<ConvertsFnuz>>;

  def Fp8Interpretation : Enum<"__hip_fp8_interpretation_t", [
    Enumerator<"__HIP_E4M3", 0>, Enumerator<"__HIP_E5M2", 1>,
    Enumerator<"__HIP_E4M3_FNUZ", 2>, Enumerator<"__HIP_E5M2_FNUZ", 3>]>;
  def Fp8Saturation : Enum<"__hip_saturation_t", [Enumerator<"__HIP_NOSAT", 0>, Enumerator<"__HIP_SATFINITE", 1>]>;
  def Fp8Storage : Typedef<"__hip_fp8_storage_t", UChar>;
  def Fp8x2Storage : Typedef<"__hip_fp8x2_storage_t", UShort>;
  def : Typedef<"__hip_fp8x4_storage_t", UInt>;

  def : Declarations<"devhdr/defs/hip/half/fp8-software.h",
                     ["__devhdr_fp8_format", "__devhdr_encode_fp8", "__devhdr_encode_fp8x2", "__devhdr_decode_fp8",
                      "__devhdr_finite_fp8", "__devhdr_join_fp8x2"]>;
  let when = IsAMDGPU in
    def : Declarations<"devhdr/defs/hip/amdgpu/fp8.h", ["__devhdr_within_fp8"]#Fp8Primitives>;
  let when = IsNVPTX in
    def : Declarations<"devhdr/defs/hip/nvptx/fp8.h", Fp8Primitives>;
}

// `primitive` is given `numbers`, which come from `$a`.
class ToFp8<string name, Type returns, Type takes, string primitive, string numbers>
    : PortableFunction<name, returns, (ins takes:$a, Fp8Saturation:$saturation, Fp8Interpretation:$format),
                       primitive#"("#numbers#", $saturation, $format)">;
class FromFp8<string name, string returns, Type takes, code statements>
    : Function<name, CxxType<returns>, (ins takes:$a, Fp8Interpretation:$format), [Body<AllTargets, statements>]>;

let header = Fp8Header in {
  def : Topic<"Conversions">;

  def : ToFp8<"__hip_cvt_float_to_fp8", Fp8Storage, Float, "__devhdr_to_fp8", "$a">;
  def : ToFp8<"__hip_cvt_double_to_fp8", Fp8Storage, Double, "__devhdr_encode_fp8", "$a">;
  def : ToFp8<"__hip_cvt_halfraw_to_fp8", Fp8Storage, CxxType<"__half_raw">, "__devhdr_to_fp8", "__half2float($a)">;
  def : ToFp8<"__hip_cvt_bfloat16raw_to_fp8", Fp8Storage, CxxType<"__hip_bfloat16_raw">, "__devhdr_to_fp8",
              "__bfloat162float($a)">;
  def : ToFp8<"__hip_cvt_float2_to_fp8x2", Fp8x2Storage, CxxType<"float2">, "__devhdr_to_fp8x2", "$a.x, $a.y">;
  def : ToFp8<"__hip_cvt_double2_to_fp8x2", Fp8x2Storage, CxxType<"double2">, "__devhdr_encode_fp8x2", "$a.x, $a.y">;
  def : ToFp8<"__hip_cvt_halfraw2_to_fp8x2", Fp8x2Storage, CxxType<"__half2_raw">, "__devhdr_to_fp8x2",
              "__low2float(__half2($a)), __high2float(__half2($a))">;
  def : ToFp8<"__hip_cvt_bfloat16raw2_to_fp8x2", Fp8x2Storage, CxxType<"__hip_bfloat162_raw">, "__devhdr_to_fp8x2",
              "__low2float(__hip_bfloat162($a)), __high2float(__hip_bfloat162($a))">;

  // E5M2 is the upper byte of a half.
  def : FromFp8<"__hip_cvt_fp8_to_halfraw", "__half_raw", Fp8Storage, [{
    return $format == __HIP_E5M2 ? __ushort_as_half($a << 8) : __float2half(__devhdr_from_fp8($a, $format));
  }]>;
  def : FromFp8<"__hip_cvt_fp8x2_to_halfraw2", "__half2_raw", Fp8x2Storage, [{
    if ($format == __HIP_E5M2)
      return __halves2half2(__ushort_as_half($a << 8), __ushort_as_half($a & 0xff00));
    return __float22half2_rn(__devhdr_from_fp8x2($a, $format));
  }]>;

  def : Topic<"Types">;

  defm : Fp8Classes<"e4m3", "__HIP_E4M3", 4, ConvertsFnuz>;
  defm : Fp8Classes<"e5m2", "__HIP_E5M2", 5, ConvertsFnuz>;
  defm : Fp8Classes<"e4m3_fnuz", "__HIP_E4M3_FNUZ", 4, ConvertsOcp>;
  defm : Fp8Classes<"e5m2_fnuz", "__HIP_E5M2_FNUZ", 5, ConvertsOcp>;
}
