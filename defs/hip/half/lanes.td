// CUDA Math API, the moves among "Half Precision Conversion and Data Movement" and its bfloat16 twin.
include "devhdr/defs/hip/half/classes.td"

def : Topic<"Bits and lanes">;

multiclass BitsAs<Format f, Scalar integer, string toInteger, string fromInteger> {
  def : Function16<One<f>, toInteger, integer, (ins f.single:$a),
                   [Anywhere<"__builtin_bit_cast("#integer.cName#", $a)">]>;
  def : Function16<One<f>, fromInteger, f.single, (ins integer:$a),
                   [AmdValue<f.amd.isNative, "__builtin_bit_cast($Native, $a)">,
                    Anywhere<"__builtin_bit_cast($Type, $a)">]>;
}
defm : BitsAs<Binary16, Short, "__half_as_short", "__short_as_half">;
defm : BitsAs<Binary16, UShort, "__half_as_ushort", "__ushort_as_half">;
defm : BitsAs<Bfloat16, Short, "__bfloat16_as_short", "__short_as_bfloat16">;
defm : BitsAs<Bfloat16, UShort, "__bfloat16_as_ushort", "__ushort_as_bfloat16">;

// A value for a lane, and the number inside it.
class Source<string whole, string inside> {
  string value = whole;
  string number = inside;
}
class Whole<string value> : Source<value, value#".__value">;
class Low<string pair> : Source<pair#".x", pair#".__value[0]">;
class High<string pair> : Source<pair#".y", pair#".__value[1]">;

// `isNative` says where it is built as a vector.
class Pairing<Format f, string name, dag takes, Source low, Source high, Condition isNative = f.amd.isNative>
    : Function16<Two<f>, name, f.pair, takes, [AmdValue<isNative, "$Native{"#low.number#", "#high.number#"}">,
                                               Anywhere<"{"#low.value#", "#high.value#"}">]>;

multiclass Pairings<Format f, string make, string ofTwo, string ofOne> {
  defvar two = (ins f.single:$low, f.single:$high);
  // HIP 7's constructor sets one member after the other.
  defvar isNative = And<[f.amd.isNative, Hip6]>;
  let inHip = [Binary16] in
    def : Pairing<f, make, two, Whole<"$low">, Whole<"$high">, isNative>;
  def : Pairing<f, ofTwo, two, Whole<"$low">, Whole<"$high">, isNative>;
  def : Pairing<f, ofOne, (ins f.single:$a), Whole<"$a">, Whole<"$a">, isNative>;
  def : Pairing<f, "__lowhigh2highlow", (ins f.pair:$a), High<"$a">, Low<"$a">>;
}
defm : Pairings<Binary16, "make_half2", "__halves2half2", "__half2half2">;
defm : Pairings<Bfloat16, "make_bfloat162", "__halves2bfloat162", "__bfloat162bfloat162">;

// One lane of a pair: alone, in both lanes, beside that of a second pair, and as a float.
multiclass TakeLane<Format f, Source a, Source b, string alone, string twice, string ofTwo, string asFloat> {
  def : Function16<One<f>, alone, f.single, (ins f.pair:$a),
                   [AmdValue<f.amd.isNative, a.number>, Anywhere<"__devhdr_copy("#a.value#")">]>;
  def : Pairing<f, twice, (ins f.pair:$a), a, a>;
  def : Pairing<f, ofTwo, (ins f.pair:$a, f.pair:$b), a, b>;
  def : Function16<One<f>, asFloat, Float, (ins f.pair:$a),
                   [AmdNumber<f.amd.isNative, a.number>, Anywhere<"__devhdr_widen("#a.value#")">]>;
}
multiclass TakeLow<Format f, string alone, string twice, string ofTwo>
    : TakeLane<f, Low<"$a">, Low<"$b">, alone, twice, ofTwo, "__low2float">;
multiclass TakeHigh<Format f, string alone, string twice, string ofTwo>
    : TakeLane<f, High<"$a">, High<"$b">, alone, twice, ofTwo, "__high2float">;

defm : TakeLow<Binary16, "__low2half", "__low2half2", "__lows2half2">;
defm : TakeHigh<Binary16, "__high2half", "__high2half2", "__highs2half2">;
defm : TakeLow<Bfloat16, "__low2bfloat16", "__low2bfloat162", "__lows2bfloat162">;
defm : TakeHigh<Bfloat16, "__high2bfloat16", "__high2bfloat162", "__highs2bfloat162">;
