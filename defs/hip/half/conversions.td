// CUDA Math API, "Half Precision Conversion and Data Movement" and its bfloat16 twin.
include "devhdr/defs/hip/half/lanes.td"

def : Topic<"Conversions to and from float and double">;

class FromFloat<Format f, string name, Mode mode> : Function16<One<f>, name, f.single, (ins Float:$a), [
  AmdNarrowing<f.amd.isNative, mode>,
  PtxConversion<f.ptx.hasNarrowing[mode.index], "cvt."#mode.ptx, F32, One<f>.number>]#f.narrowing[mode.index]>;

class FromFloats<Format f, string name, dag takes, string low, string high> : Function16<Two<f>, name, f.pair, takes, [
  AmdValue<f.amd.isNative, "$Native{($Lane)"#low#", ($Lane)"#high#"}">,
  PtxBinary<f.ptx.hasPairNarrowing, "cvt.rn."#Two<f>.number.tag, F32, Two<f>.number, high, low>,
  Anywhere<"{$Narrow("#low#"), $Narrow("#high#")}">]>;

// Rounding twice is right if the first step, to float, takes the odd neighbour.
class ThroughOddFloat<Convertible from> : Body<AllTargets, [{
  const float __below = __$Source2float_rd($a);
  return $Narrow(__builtin_bit_cast(int, __below) & 1 ? __below : __$Source2float_ru($a));
}], (with from.name:$Source)>;

multiclass Conversions16<Format f, string toFloat, string toFloats, string fromFloat, string fromDouble> {
  defvar s = One<f>;
  defvar widening = [AmdNumber<f.amd.isNative, "$a.__value">,
                     PtxConversion<f.ptx.hasConversions, "cvt", s.number, F32>]#f.widening;
  def : Function16<s, toFloat, Float, (ins f.single:$a), widening>;
  def : Function16<s, "__devhdr_widen", Float, (ins ConstReference<f.single>:$a), widening>;
  def : Function16<s, toFloats, CxxType<"float2">, (ins f.pair:$a),
                   [AmdNumber<f.amd.isNative, "{$a.__value[0], $a.__value[1]}">,
                    Anywhere<"{__devhdr_widen($a.x), __devhdr_widen($a.y)}">]>;

  def : FromFloat<f, fromFloat, Nearest>;
  def : FromFloats<f, "__float22"#f.word#"2_rn", (ins CxxType<"float2">:$a), "$a.x", "$a.y">;
  let inHip = [Binary16] in {
    foreach mode = Modes in
      def : FromFloat<f, fromFloat#"_"#mode.cuda, mode>;
    def : FromFloats<f, "__floats2"#f.word#"2_rn", (ins Float:$low, Float:$high), "$low", "$high">;
    def : FromFloats<f, "__float2"#f.word#"2_rn", (ins Float:$a), "$a", "$a">;
  }

  let inHip = [Bfloat16] in
    def : Function16<s, fromDouble, f.single, (ins Double:$a),
                     [AmdValue<f.amd.isNative, "__ocml_cvtrte_$Suffix_f64($a)">,
                      AmdValue<f.amd.hasArithmetic, "($Native)$a">,
                      PtxConversion<f.ptx.hasConversions, "cvt.rn", F64, s.number>, ThroughOddFloat<F64>]>;
}
defm : Conversions16<Binary16, "__half2float", "__half22float2", "__float2half", "__double2half">;
defm : Conversions16<Bfloat16, "__bfloat162float", "__bfloat1622float2", "__float2bfloat16", "__double2bfloat16">;
