// CUDA Math API, the integers among "Half Precision Conversion and Data Movement" and its bfloat16 twin.
include "devhdr/defs/hip/half/conversions.td"

def : Topic<"Conversions to and from integers">;

let header = HalfAdditionsHeader in
  def : Fragment<"devhdr/defs/hip/half/clamped.h", ["__devhdr_clamped"]>;

// CUDA's saturate, and make of a NaN 0, or the top bit of 64. HIP's are casts.
class ToInteger16<Format f, Convertible integer, Mode mode, Condition hasInstruction>
    : Function16<One<f>, "__"#f.word#"2"#integer.name#"_"#mode.cuda, integer.type, (ins f.single:$a), [
        PtxConversion<hasInstruction, "cvt."#mode.ptx#"i", One<f>.number, integer>,
        PtxConversion<Always, "cvt."#mode.ptx#"i", F32, integer, "__devhdr_widen($a)">,
        Anywhere<"__devhdr_clamped<"#integer.type.cName#">("#AmdRounding<mode>.function#"(__devhdr_widen($a))"#
                 !if(!eq(integer.constraint, "l"), ", 1ull << 63)", ")")>]> {
  let asHip = !if(!eq(mode, TowardZero), []<Lowering>, [InHipRtc<"$a.__value">])#
              [InHip<AmdRounding<mode>.function#"($a.__value)">];
}

// `throughFloat` serves where there is no instruction.
class FromInteger16<Format f, Convertible integer, Mode mode, Lowering throughFloat>
    : Function16<One<f>, "__"#integer.name#"2"#f.word#"_"#mode.cuda, f.single, (ins integer.type:$a), [
        AmdNarrowing<f.amd.isNative, mode>,
        PtxConversion<f.ptx.hasConversions, "cvt."#mode.ptx, integer, One<f>.number>,
        throughFloat]> {
  let asHip = !if(!eq(mode, Nearest), [], [AmdNarrowing<AsHipRtc, Nearest>]);
}

foreach f = Formats in {
  let inHip = NoFormat in
    foreach integer = Integers8 in
      def : ToInteger16<f, integer, TowardZero, f.ptx.hasByteConversions>;

  let inHip = [Binary16] in {
    foreach mode = Modes in {
      foreach integer = Integers16#Integers32#Integers64 in
        def : ToInteger16<f, integer, mode, f.ptx.hasConversions>;
      foreach integer = Integers16 in
        def : FromInteger16<f, integer, mode, Anywhere<"$Narrow_"#mode.cuda#"($a)">>;
    }
    foreach integer = Integers32#Integers64 in
      foreach mode = [TowardZero, Upward, Downward] in
        def : FromInteger16<f, integer, mode,
                            Anywhere<"$Narrow_"#mode.cuda#"(__"#integer.name#"2float_"#mode.cuda#"($a))">>;
    foreach integer = [U32, S64, U64] in
      def : FromInteger16<f, integer, Nearest, ThroughOddFloat<integer>>;
  }
}

def : FromInteger16<Binary16, S32, Nearest, ThroughOddFloat<S32>>;
let releases = Hip7, asHip = [AmdValue<Hip7, "($Native)$a">] in
  def : FromInteger16<Bfloat16, S32, Nearest, ThroughOddFloat<S32>>;
