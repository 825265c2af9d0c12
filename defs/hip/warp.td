// HIP programming guide, "Warp cross-lane functions"; CUDA C++ programming guide, "Warp Vote Functions", "Warp Match
// Functions" and "Warp Reduce Functions".
include "devhdr/defs/hip/shuffles.td"

def : Topic<"Votes">;

// `fromBallots` is the answer where no one instruction gives it.
multiclass Vote<string name, string withMask, Type result, string nvvm, string fromBallots> {
  defvar ways = [Returns<[NVPTX], "$Vote($Lanes, $predicate != 0)">, Returns<AllTargets, fromBallots>];
  let when = HipDialect, textArguments = (with nvvm:$Vote, "~0ull":$Lanes) in
    def : Function<name, result, (ins Int:$predicate), ways>;
  let when = CudaDialect, textArguments = (with nvvm:$Vote, "__devhdr_active()":$Lanes) in
    def : Function<name, result, (ins Int:$predicate), ways>;
  let textArguments = (with nvvm:$Vote, "$mask":$Lanes) in
    def : Function<withMask, result, (ins LaneMask:$mask, Int:$predicate), ways>;
}

defm : Vote<"__ballot", "__ballot_sync", Lanes, "__nvvm_vote_ballot_sync", "__devhdr_ballot($Lanes, $predicate)">;
defm : Vote<"__any", "__any_sync", Int, "__nvvm_vote_any_sync", "__devhdr_ballot($Lanes, $predicate) != 0">;
defm : Vote<"__all", "__all_sync", Int, "__nvvm_vote_all_sync", "__devhdr_ballot($Lanes, !$predicate) == 0">;
def : Function<"__uni_sync", Int, (ins LaneMask:$mask, Int:$predicate), [
  Returns<[NVPTX], "__nvvm_vote_uni_sync($mask, $predicate != 0)">,
  Returns<AllTargets, "!__devhdr_ballot($mask, $predicate) | !__devhdr_ballot($mask, !$predicate)">]>;

// AMD compares numbers, so the two zeros match; NVIDIA compares bits.
let header = HipHeader in {
  def : Topic<"Matches">;
  def : Fragment<"devhdr/defs/hip/bits.h", ["__devhdr_bits"]>;
  let when = IsAMDGPU in
    def : Declarations<"devhdr/defs/hip/amdgpu/match.h", ["__devhdr_same_as", "__devhdr_matching"]>;
}

def : Function<"__match_any_sync", Lanes, (ins LaneMask:$mask, AnyValue:$value), [
  Returns<AMD, "__devhdr_matching($value) & (__devhdr_lanes)$mask">,
  Where<FromSm<70>, Body<[NVPTX], [{
    return sizeof $value > 4 ? __nvvm_match_any_sync_i64($mask, __devhdr_bits($value))
                             : __nvvm_match_any_sync_i32($mask, __devhdr_bits($value));
  }]>>]>;
def : Function<"__match_all_sync", Lanes, (ins LaneMask:$mask, AnyValue:$value, CPointer<Int>:$predicate), [
  Body<AMD, [{
    const __devhdr_lanes __lanes = __devhdr_ballot($mask, true);
    const __T __first = __devhdr_each_word<__devhdr_shfl>(__lanes, $value, __builtin_ctzll(__lanes), warpSize);
    *$predicate = __devhdr_ballot(__lanes, $value == __first) == __lanes;
    return *$predicate ? __lanes : 0;
  }]>,
  Where<FromSm<70>, Body<[NVPTX], [{
    return sizeof $value > 4 ? __nvvm_match_all_sync_i64p($mask, __devhdr_bits($value), $predicate)
                             : __nvvm_match_all_sync_i32p($mask, __devhdr_bits($value), $predicate);
  }]>>]>;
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
def : PortableFunction<"__match_any", Lanes, (ins AnyValue:$value), "__match_any_sync(__devhdr_active(), $value)">;
def : Function<"__match_all", Lanes, (ins AnyValue:$value, CPointer<Int>:$predicate), [
  Body<AMD, [{
    const __devhdr_lanes __lanes = __devhdr_active();
    *$predicate = __devhdr_same_as($value, __builtin_ctzll(__lanes)) == __lanes;
    return *$predicate ? __lanes : 0;
  }]>,
  Returns<[NVPTX], "__match_all_sync(__devhdr_active(), $value, $predicate)">]>;

let header = HipHeader in {
  def : Topic<"Reductions">;
  def : Fragment<"devhdr/defs/hip/scan.h", ["__devhdr_scan", "__devhdr_reduce"]>;
}

// `combined` joins __a and __b. Naming the template's parameter puts off checking the body until it is used.
class Reduction<string name, Scalar type, string nvvm, string combined>
    : Function<name, type, (ins LaneMask:$mask, type:$value), [
        Where<FromSm<80>, Returns<[NVPTX], "$Reduce($value, $mask)">>,
        Body<AllTargets, [{
          return __devhdr_reduce(__devhdr_ballot($mask, true), $value,
              [](__Number __a, __Number __b) { return $Combined; });
        }]>]> {
  let templateParameters = "class __Number = "#type.cName;
  let textArguments = (with nvvm:$Reduce, combined:$Combined);
}

def : Reduction<"__reduce_add_sync", Int, "__nvvm_redux_sync_add", "0u + __a + __b">;
def : Reduction<"__reduce_min_sync", Int, "__nvvm_redux_sync_min", "__b < __a ? __b : __a">;
def : Reduction<"__reduce_max_sync", Int, "__nvvm_redux_sync_max", "__b > __a ? __b : __a">;
def : Reduction<"__reduce_add_sync", UInt, "__nvvm_redux_sync_add", "0u + __a + __b">;
def : Reduction<"__reduce_min_sync", UInt, "__nvvm_redux_sync_umin", "__b < __a ? __b : __a">;
def : Reduction<"__reduce_max_sync", UInt, "__nvvm_redux_sync_umax", "__b > __a ? __b : __a">;
def : Reduction<"__reduce_and_sync", UInt, "__nvvm_redux_sync_and", "__a & __b">;
def : Reduction<"__reduce_or_sync", UInt, "__nvvm_redux_sync_or", "__a | __b">;
def : Reduction<"__reduce_xor_sync", UInt, "__nvvm_redux_sync_xor", "__a ^ __b">;
