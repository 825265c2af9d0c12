// HIP programming guide, "Warp cross-lane functions"; CUDA C++ programming guide, "Warp Vote Functions", "Warp Match
// Functions" and "Warp Reduce Functions".
include "devhdr/defs/hip/shuffles.td"

def : Topic<"Votes">;

// `amd` answers from the ballots of the lanes for which the predicate holds, @yes, and fails, @no.
multiclass Vote<string name, string withMask, Type result, string amd> {
  defvar ptx = "__nvvm_vote_"#!substr(withMask, 2);
  defvar fromBallots = !subst("@yes", "__devhdr_ballot(@, $predicate)",
                              !subst("@no", "__devhdr_ballot(@, !$predicate)", amd));
  def : Function<name, result, (ins Int:$predicate), [
    Returns<AMD, !subst("@", "~0ull", fromBallots)>,
    Returns<[NVPTX], ptx#"(__devhdr_active(), $predicate != 0)">]>;
  def : Function<withMask, result, (ins LaneMask:$mask, Int:$predicate), [
    Returns<AMD, !subst("@", "$mask", fromBallots)>,
    Returns<[NVPTX], ptx#"($mask, $predicate != 0)">]>;
}

defm : Vote<"__ballot", "__ballot_sync", Lanes, "@yes">;
defm : Vote<"__any", "__any_sync", Int, "@yes != 0">;
defm : Vote<"__all", "__all_sync", Int, "@no == 0">;
def : Function<"__uni_sync", Int, (ins LaneMask:$mask, Int:$predicate), [
  Returns<AMD, "!__devhdr_ballot($mask, $predicate) | !__devhdr_ballot($mask, !$predicate)">,
  Returns<[NVPTX], "__nvvm_vote_uni_sync($mask, $predicate != 0)">]>;

def : Topic<"Matches">;

def : Function<"__devhdr_bits", ULongLong, (ins AnyValue:$value), [Body<AllTargets, [{
  static_assert(sizeof $value <= 8, "__match_any and __match_all take values of up to 64 bits");
  unsigned long long __bits = 0;
  __builtin_memcpy(&__bits, &$value, sizeof $value);
  return __bits;
}]>]>;

// The active lanes whose value is that of `lane`. AMD compares numbers, so the two zeros match; NVIDIA compares bits.
let when = IsAMDGPU in
  def : Function<"__devhdr_same_as", Lanes, (ins AnyValue:$value, Int:$lane), [Body<AMD, [{
    const unsigned long long __own = __devhdr_bits($value);
    const int __words[] = {(int)__builtin_amdgcn_readlane((int)__own, $lane),
                           (int)__builtin_amdgcn_readlane((int)(__own >> 32), $lane)};
    __T __other = $value;
    __builtin_memcpy(&__other, __words, sizeof __other);
    return __builtin_amdgcn_ballot_w64($value == __other);
  }]>]>;

class PtxMatch<string mode, string more = "",
               string call = !if(!empty(more), "", "p")#"($mask, __devhdr_bits($value)"#more#")">
    : Where<FromSm<70>, Returns<[NVPTX],
        "sizeof $value > 4 ? __nvvm_match_"#mode#"_sync_i64"#call#"\n    : __nvvm_match_"#mode#"_sync_i32"#call>>;

def : Function<"__match_any_sync", Lanes, (ins LaneMask:$mask, AnyValue:$value), [
  Body<AMD, [{
    __devhdr_lanes __matching = 0;
    for (__devhdr_lanes __left = __devhdr_active(); __left != 0;) {
      // A NaN matches no other lane.
      const __devhdr_lanes __same = __devhdr_same_as($value, __builtin_ctzll(__left)) | (__left & -__left);
      __matching = __same >> __devhdr_lane() & 1 ? __same : __matching;
      __left &= ~__same;
    }
    return __matching & (__devhdr_lanes)$mask;
  }]>,
  PtxMatch<"any">]>;
def : Function<"__match_all_sync", Lanes, (ins LaneMask:$mask, AnyValue:$value, CPointer<Int>:$predicate), [
  Body<AMD, [{
    const __devhdr_lanes __lanes = __devhdr_ballot($mask, true);
    const __T __first = __devhdr_each_word<__devhdr_shfl>(__lanes, $value, __builtin_ctzll(__lanes), warpSize);
    *$predicate = __devhdr_ballot(__lanes, $value == __first) == __lanes;
    return *$predicate ? __lanes : 0;
  }]>,
  PtxMatch<"all", ", $predicate">]>;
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
class Reduction<string name, Scalar type, string ptxOperation, string combined>
    : Function<name, type, (ins LaneMask:$mask, type:$value), [
        Where<FromSm<80>, Returns<[NVPTX], "__nvvm_redux_sync_"#ptxOperation#"($value, $mask)">>,
        Returns<AllTargets, "__devhdr_reduce(__devhdr_ballot($mask, true), $value,\n"
                            "    [](__Number __a, __Number __b) { return "#combined#"; })">]> {
  let templateParameters = "class __Number = "#type.cName;
}

foreach type = [Int, UInt] in {
  defvar u = !if(!eq(type, UInt), "u", "");
  def : Reduction<"__reduce_add_sync", type, "add", "0u + __a + __b">;
  def : Reduction<"__reduce_min_sync", type, u#"min", "__b < __a ? __b : __a">;
  def : Reduction<"__reduce_max_sync", type, u#"max", "__b > __a ? __b : __a">;
}
def : Reduction<"__reduce_and_sync", UInt, "and", "__a & __b">;
def : Reduction<"__reduce_or_sync", UInt, "or", "__a | __b">;
def : Reduction<"__reduce_xor_sync", UInt, "xor", "__a ^ __b">;
