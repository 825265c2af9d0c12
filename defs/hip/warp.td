// HIP programming guide, "Warp cross-lane functions"; CUDA C++ programming guide, "Warp Vote Functions", "Warp Match
// Functions" and "Warp Reduce Functions".
include "devhdr/defs/hip/loads.td"
include "devhdr/defs/hip/shuffles.td"

def : Topic<"Votes">;

// `fromBallots` is the answer where no one instruction gives it. hipRTC has `library` for all active lanes, and
// `fromMasked` for a mask, given the ballot of those.
multiclass Vote<string name, string withMask, Type result, string nvvm, string fromBallots, string library,
                string fromMasked> {
  defvar ways = [Returns<[NVPTX], "$Vote($Lanes, $predicate != 0)">, Returns<AllTargets, fromBallots>];
  let when = HipDialect, textArguments = (with nvvm:$Vote, "~0ull":$Lanes) in
    def : Function<name, result, (ins Int:$predicate), [InHipRtc<library>]#ways>;
  let when = CudaDialect, textArguments = (with nvvm:$Vote, "__devhdr_active()":$Lanes) in
    def : Function<name, result, (ins Int:$predicate), ways>;
  let when = HasMaskedFunctions, textArguments = (with nvvm:$Vote, "$mask":$Lanes, fromMasked:$Answer) in
    def : Function<withMask, result, (ins LaneMask:$mask, Int:$predicate), [
      Where<AsHipRtc, Body<AMD, [{
        const __devhdr_lanes __lanes = __devhdr_checked($mask), __set = __ballot($predicate) & __lanes;
        return $Answer;
      }]>>]#ways>;
}

defm : Vote<"__ballot", "__ballot_sync", Lanes, "__nvvm_vote_ballot_sync", "__devhdr_ballot($Lanes, $predicate)",
            "HIP_VERSION_MAJOR < 7 ? __builtin_amdgcn_uicmp($predicate, 0, /*not equal*/ 33)\n"
            "                      : __builtin_amdgcn_ballot_w64($predicate)", "__set">;
defm : Vote<"__any", "__any_sync", Int, "__nvvm_vote_any_sync", "__devhdr_ballot($Lanes, $predicate) != 0",
            "__ockl_wfany_i32($predicate)", "__set != 0">;
defm : Vote<"__all", "__all_sync", Int, "__nvvm_vote_all_sync", "__devhdr_ballot($Lanes, !$predicate) == 0",
            "__ockl_wfall_i32($predicate)", "__set == __lanes">;
let when = Not<AsHipRtc> in
  def : Function<"__uni_sync", Int, (ins LaneMask:$mask, Int:$predicate), [
    Returns<[NVPTX], "__nvvm_vote_uni_sync($mask, $predicate != 0)">,
    Returns<AllTargets, "!__devhdr_ballot($mask, $predicate) | !__devhdr_ballot($mask, !$predicate)">]>;

// AMD compares numbers, so the two zeros match; NVIDIA compares bits.
let header = HipHeader in {
  def : Topic<"Matches">;
  let when = Not<AsHipRtc> in
    def : Fragment<"devhdr/defs/hip/bits.h", ["__devhdr_bits"]>;
  let when = AsHipRtc in
    def : Fragment<"devhdr/defs/hip/hiprtc/bits.h", ["__devhdr_bits"]>;
  let when = IsAMDGPU in
    def : Declarations<"devhdr/defs/hip/amdgpu/match.h", ["__devhdr_same_as", "__devhdr_matching"]>;
}

defvar AllMatch =
    "const __devhdr_lanes __lanes = __devhdr_ballot($mask, true);\n"
    "const __T __first = __devhdr_each_word<__devhdr_shfl>(__lanes, $value, __builtin_ctzll(__lanes), warpSize);\n"
    "*$predicate = __devhdr_ballot(__lanes, $value == __first) == __lanes;\n"
    "return *$predicate ? __lanes : 0;";

let when = HasMaskedFunctions in {
  def : Function<"__match_any_sync", Lanes, (ins LaneMask:$mask, AnyValue:$value), [
    Returns<AMD, "__devhdr_matching($value) & (__devhdr_lanes)$mask">,
    Where<FromSm<70>, Body<[NVPTX], [{
      return sizeof $value > 4 ? __nvvm_match_any_sync_i64($mask, __devhdr_bits($value))
                               : __nvvm_match_any_sync_i32($mask, __devhdr_bits($value));
    }]>>]>;
  def : Function<"__match_all_sync", Lanes, (ins LaneMask:$mask, AnyValue:$value, CPointer<Int>:$predicate), [
    // The first line refuses the types that hipRTC does.
    Where<AsHipRtc, Body<AMD, !strconcat("(void)__devhdr_bits($value);\n", AllMatch)>>,
    Body<AMD, AllMatch>,
    Where<FromSm<70>, Body<[NVPTX], [{
      return sizeof $value > 4 ? __nvvm_match_all_sync_i64p($mask, __devhdr_bits($value), $predicate)
                               : __nvvm_match_all_sync_i32p($mask, __devhdr_bits($value), $predicate);
    }]>>]>;
}
let when = CudaDialect, templateParameters = Yielding in {
  def : Function<"__match32_any_sync", UInt, (ins UInt:$mask, UInt:$value), [
    Where<FromSm<70>, Returns<[NVPTX], "__nvvm_match_any_sync_i32($mask, $value)">>]>;
  def : Function<"__match64_any_sync", UInt, (ins UInt:$mask, ULongLong:$value), [
    Where<FromSm<70>, Returns<[NVPTX], "__nvvm_match_any_sync_i64($mask, $value)">>]>;
  def : Function<"__match32_all_sync", UInt, (ins UInt:$mask, UInt:$value, CPointer<Int>:$predicate), [
    Where<FromSm<70>, Returns<[NVPTX], "__nvvm_match_all_sync_i32p($mask, $value, $predicate)">>]>;
  def : Function<"__match64_all_sync", UInt, (ins UInt:$mask, ULongLong:$value, CPointer<Int>:$predicate), [
    Where<FromSm<70>, Returns<[NVPTX], "__nvvm_match_all_sync_i64p($mask, $value, $predicate)">>]>;
}
let when = HasMaskedFunctions in {
  def : PortableFunction<"__match_any", Lanes, (ins AnyValue:$value), "__match_any_sync(__devhdr_active(), $value)">;
  def : Function<"__match_all", Lanes, (ins AnyValue:$value, CPointer<Int>:$predicate), [
    Body<AMD, [{
      const __devhdr_lanes __lanes = __devhdr_active();
      *$predicate = __devhdr_same_as($value, __builtin_ctzll(__lanes)) == __lanes;
      return *$predicate ? __lanes : 0;
    }]>,
    Returns<[NVPTX], "__match_all_sync(__devhdr_active(), $value, $predicate)">]>;
}

let header = HipHeader in {
  def : Topic<"Reductions">;
  def : Declarations<"devhdr/defs/hip/scan.h", ["__devhdr_combine_along", "__devhdr_scan", "__devhdr_reduce"]>;
  let when = IsAMDGPU in
    def : Declarations<"devhdr/defs/hip/amdgpu/reduce.h",
                       ["__devhdr_reduce_down", "__devhdr_reduce_wave", "__devhdr_bitwise"]>;
}

// Without the macro, hipRTC 7 finds a call with a type other than int and unsigned ambiguous.
def HasMoreReductions : And<[Hip7, HasMaskedFunctions, Defined<"HIP_ENABLE_EXTRA_WARP_SYNC_TYPES">]>;

// The library's functions for a whole wave.
multiclass OfWave<list<string> operations, Scalar type, string ockl, Condition where> {
  foreach operation = operations in
    let when = where in
      def : Undeclared<"__devhdr_wave_"#operation#"_"#ockl, type, [type], "__ockl_wfred_"#operation#"_"#ockl>;
}
defvar OrderedOperations = ["add", "min", "max"];
defvar AllOperations = OrderedOperations#["and", "or", "xor"];
defm : OfWave<AllOperations, Int, "i32", IsAMDGPU>;
defm : OfWave<AllOperations, UInt, "u32", IsAMDGPU>;
defm : OfWave<AllOperations, LongLong, "i64", HasMoreReductions>;
defm : OfWave<AllOperations, ULongLong, "u64", HasMoreReductions>;
defm : OfWave<OrderedOperations, Float, "f32", HasMoreReductions>;
defm : OfWave<OrderedOperations, Double, "f64", HasMoreReductions>;

// `combined` joins __a and __b, and `ockl` ends the name of the function for a whole wave. Naming the template's
// parameter puts off checking the body until it is used.
class Reduction<string operation, Scalar type, string ockl, string combined, list<Lowering> onNVPTX = [],
                string onAMD = combined>
    : Function<"__reduce_"#operation#"_sync", type, (ins LaneMask:$mask, type:$value), onNVPTX#[
        Body<AMD, [{
          return __devhdr_reduce_wave($mask, $value,
              [](__Number __a) { return __devhdr_wave_$Operation_$Type(__a); },
              [](__Number __a, __Number __b) { return $OnAMD; });
        }]>,
        Body<[NVPTX], [{
          return __devhdr_reduce(__devhdr_ballot($mask, true), $value,
              [](__Number __a, __Number __b) { return $Combined; });
        }]>]> {
  let templateParameters = "class __Number = "#type.cName;
  let textArguments = (with operation:$Operation, ockl:$Type, combined:$Combined, onAMD:$OnAMD);
}
class BitwiseReduction<string operation, string symbol, Scalar type, string ockl, list<Lowering> onNVPTX = []>
    : Reduction<operation, type, ockl, "__a "#symbol#" __b", onNVPTX,
                "__devhdr_bitwise(__a) "#symbol#" __devhdr_bitwise(__b)">;

class Redux<string builtin> : Where<FromSm<80>, Returns<[NVPTX], "__nvvm_redux_sync_"#builtin#"($value, $mask)">>;
defvar Lesser = "__b < __a ? __b : __a";
defvar Greater = "__a < __b ? __b : __a";

let when = HasNewerMaskedFunctions in {
  def : Reduction<"add", Int, "i32", "0u + __a + __b", [Redux<"add">]>;
  def : Reduction<"min", Int, "i32", Lesser, [Redux<"min">]>;
  def : Reduction<"max", Int, "i32", Greater, [Redux<"max">]>;
  def : Reduction<"add", UInt, "u32", "__a + __b", [Redux<"add">]>;
  def : Reduction<"min", UInt, "u32", Lesser, [Redux<"umin">]>;
  def : Reduction<"max", UInt, "u32", Greater, [Redux<"umax">]>;
  def : BitwiseReduction<"and", "&", UInt, "u32", [Redux<"and">]>;
  def : BitwiseReduction<"or", "|", UInt, "u32", [Redux<"or">]>;
  def : BitwiseReduction<"xor", "^", UInt, "u32", [Redux<"xor">]>;
}

multiclass OrderedReductions<Scalar type, string ockl, string sum = "__a + __b"> {
  def : Reduction<"add", type, ockl, sum>;
  def : Reduction<"min", type, ockl, Lesser>;
  def : Reduction<"max", type, ockl, Greater>;
}
multiclass BitwiseReductions<Scalar type, string ockl> {
  def : BitwiseReduction<"and", "&", type, ockl>;
  def : BitwiseReduction<"or", "|", type, ockl>;
  def : BitwiseReduction<"xor", "^", type, ockl>;
}

let when = HasMoreReductions in {
  defm : OrderedReductions<LongLong, "i64", "0ull + __a + __b">;
  defm : OrderedReductions<ULongLong, "u64">;
  defm : OrderedReductions<Float, "f32">;
  defm : OrderedReductions<Double, "f64">;
  defm : BitwiseReductions<Int, "i32">;
  defm : BitwiseReductions<LongLong, "i64">;
  defm : BitwiseReductions<ULongLong, "u64">;
}
