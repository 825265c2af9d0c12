// HIP programming guide, "Warp shuffle functions"; CUDA C++ programming guide, "Warp Shuffle Functions".
include "devhdr/defs/hip/lanes.td"

def : Topic<"Shuffles">;

let header = HipHeader, when = IsAMDGPU in
  def : Fragment<"devhdr/defs/hip/amdgpu/from-lane.h", ["__devhdr_from_lane"]>;

// Each moves one word.
defm : Primitives<"shuffles.h", ["__devhdr_shfl", "__devhdr_shfl_up", "__devhdr_shfl_down", "__devhdr_shfl_xor"]>;

let header = HipHeader in
  def : Fragment<"devhdr/defs/hip/each-word.h", ["__devhdr_each_word"]>;

// How the lane to read is found from the operand.
class Direction<string function, dag parameter, string spelling> {
  string primitive = function;
  dag operand = parameter;
  string operandText = spelling;
}

// The lanes that take part, and any parameter that gives them.
class Participants<string spelling, dag parameter = (ins)> {
  string lanes = spelling;
  dag mask = parameter;
}
def LanesOfMask : Participants<"$mask", (ins LaneMask:$mask)>;

class Shuffle<string name, Direction direction, Participants among, Type returns, Type takes, code expression>
    : PortableFunction<name, returns,
                       !con(among.mask, (ins takes:$value), direction.operand, (ins Default<Int, "warpSize">:$width)),
                       expression> {
  let textArguments = (with direction.primitive:$Shuffle, among.lanes:$Lanes, direction.operandText:$Operand);
}

def OneWord : Generic<[Int, UInt]>;
def TwoWordInteger : Generic<[CLong, CULong, LongLong, ULongLong]>;
def Unshuffled : Deduced<[CxxType<"short3">, CxxType<"float4">]>;
class Unqualified<Deduced type> : Deduced<type.instances> { let cName = "__remove_cv(__T)"; }

// The template for every type that has no overload. It ranks last, as a function that is for the host too. The value
// comes by reference, since the SPIR-V back end breaks on a structure that is MaybeUndef.
class AnyShuffle<string name, Direction direction, Participants among, Deduced type = AnyValue>
    : Shuffle<name, direction, among, Unqualified<type>, ConstReference<type>,
              "__devhdr_each_word<$Shuffle>($Lanes, $value, $Operand, $width)"> {
  let templateParameters = "class __T, class = void";
  let specifiers = "__host__ __devhdr_inline";
}

// One overload for each type of number, as the vendor has.
multiclass OverloadedShuffle<string name, Direction direction, Participants among> {
  def : Shuffle<name, direction, among, OneWord, MaybeUndef<OneWord>, "$Shuffle($Lanes, $value, $Operand, $width)">;
  def : Shuffle<name, direction, among, Float, MaybeUndef<Float>, [{__builtin_bit_cast(float,
    $Shuffle($Lanes, __builtin_bit_cast(int, $value), $Operand, $width))}]>;
  def : Shuffle<name, direction, among, TwoWordInteger, MaybeUndef<TwoWordInteger>,
                "$Shuffle_pair($Lanes, $value, $Operand, $width)">;
  def : Shuffle<name, direction, among, Double, MaybeUndef<Double>, [{__builtin_bit_cast(double,
    $Shuffle_pair($Lanes, __builtin_bit_cast(long long, $value), $Operand, $width))}]>;
}

// And the template for what converts to none of those.
class OtherShuffle<string name, Direction direction, Participants among>
    : AnyShuffle<name, direction, among, Unshuffled> {
  let templateParameters = "class __T, class = char[__is_convertible(__T, double) ? -1 : 1]";
}

multiclass Shuffles<string name, string withMask, Direction direction> {
  let header = HipHeader in
    def : Fragment<"devhdr/defs/hip/both-words.h", [direction.primitive#"_pair"], (with direction.primitive:$Shuffle)>;
  let when = HipDialect in
    defm : OverloadedShuffle<name, direction, Participants<"~0ull">>;
  let when = AddsToHip in {
    def : OtherShuffle<name, direction, Participants<"~0ull">>;
    def : AnyShuffle<withMask, direction, LanesOfMask>;
  }
  let when = And<[AsHipRtc, HasMaskedFunctions]> in
    def : Shuffle<withMask, direction, LanesOfMask, AnyValue, MaybeUndef<AnyValue>,
                  "__devhdr_checked($mask), "#name#"($value, $Operand, $width)">;
  let when = CudaDialect in {
    defm : OverloadedShuffle<withMask, direction, LanesOfMask>;
    def : OtherShuffle<withMask, direction, LanesOfMask>;
    def : AnyShuffle<name, direction, Participants<"__devhdr_active()">>;
  }
}

defm : Shuffles<"__shfl", "__shfl_sync", Direction<"__devhdr_shfl", (ins Int:$lane), "$lane">>;
defm : Shuffles<"__shfl_up", "__shfl_up_sync", Direction<"__devhdr_shfl_up", (ins UInt:$delta), "$delta">>;
defm : Shuffles<"__shfl_down", "__shfl_down_sync", Direction<"__devhdr_shfl_down", (ins UInt:$delta), "$delta">>;
defm : Shuffles<"__shfl_xor", "__shfl_xor_sync", Direction<"__devhdr_shfl_xor", (ins Int:$laneMask), "$laneMask">>;
