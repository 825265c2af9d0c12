// CUDA Math API, the integers among "Half Precision Conversion and Data Movement" and its bfloat16 twin.
include "devhdr/defs/hip/half/conversions.td"

def : Topic<"Conversions to and from integers">;

class ToInteger16<Format f, Convertible integer, Mode mode, Condition hasInstruction>
    : Function16<One<f>, "__"#f.word#"2"#integer.name#"_"#mode.cuda, integer.type, (ins f.single:$a), [
        AmdNumber<f.amd.isNative, AmdRounding<mode>.function#"($a.__value)">,
        AmdNumber<Always, AmdRounding<mode>.function#"(__devhdr_widen($a))">,
        PtxConversion<hasInstruction, "cvt."#mode.ptx#"i", One<f>.number, integer>,
        PtxConversion<Always, "cvt."#mode.ptx#"i", F32, integer, "__devhdr_widen($a)">]> {
  let asHip = !if(!eq(mode, TowardZero), [], [HipBug<"$a.__value">]);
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

  let inHip = [Binary16] in
    foreach mode = Modes in {
      foreach integer = Integers16#Integers32#Integers64 in
        def : ToInteger16<f, integer, mode, f.ptx.hasConversions>;

      defvar narrow = "$Narrow_"#mode.cuda;
      foreach integer = Integers16 in
        def : FromInteger16<f, integer, mode, Anywhere<narrow#"($a)">>;
      foreach integer = Integers32#Integers64 in
        def : FromInteger16<f, integer, mode, !if(!eq(mode, Nearest), ThroughOddFloat<integer>,
                                                  Anywhere<narrow#"(__"#integer.name#"2float_"#mode.cuda#"($a))">)>;
    }
}
