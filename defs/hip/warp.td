include "devhdr/defs/types.td"
include "devhdr/defs/hip/header.td"

// A set of lanes has 64 bits on every target.
defvar Lanes = ULongLong;

def : Topic<"Votes">;

def : Wrapper<"__lane_id", UInt, [], [
  Returns<AMD, "__builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0))">,
  Returns<[NVPTX], "__nvvm_read_ptx_sreg_laneid()">]>;
def : Wrapper<"__activemask", Lanes, [], [
  Returns<AMD, "__builtin_amdgcn_ballot_w64(true)">,
  Returns<[NVPTX], "__nvvm_activemask()">]>;
def : Wrapper<"__ballot", Lanes, [Int], [
  Returns<AMD, "__builtin_amdgcn_ballot_w64($0 != 0)">,
  Returns<[NVPTX], "__nvvm_vote_ballot_sync(__activemask(), $0 != 0)">]>;
def : Portable<"__any", Int, [Int], "__ballot($0) != 0">;
def : Portable<"__all", Int, [Int], "__ballot(!$0) == 0">;

def : Wrapper<"__ballot_sync", Lanes, [Lanes, Int], [
  Body<AMD, [{
    // A mask that leaves out a caller, as 0xffffffff does of 64, means all.
    return __ballot($1) & (__all($0 >> __lane_id() & 1) ? $0 : ~0ull);
  }]>,
  Returns<[NVPTX], "__nvvm_vote_ballot_sync($0, $1 != 0)">]>;
def : Wrapper<"__any_sync", Int, [Lanes, Int], [
  Returns<AMD, "__ballot_sync($0, $1) != 0">,
  Returns<[NVPTX], "__nvvm_vote_any_sync($0, $1 != 0)">]>;
def : Wrapper<"__all_sync", Int, [Lanes, Int], [
  Returns<AMD, "__ballot_sync($0, !$1) == 0">,
  Returns<[NVPTX], "__nvvm_vote_all_sync($0, $1 != 0)">]>;

def : Topic<"Shuffles">;

def AnyValue : Deduced<[Int, UInt, LongLong, ULongLong, Float, Double]>;

// Moves the value 32 bits at a time.
class EachWord<list<Target> on, string setUp, string moved>
    : Body<on, setUp#"\n"
               "int __words[(sizeof $1 + 3) / 4] = {};\n"
               "__builtin_memcpy(__words, &$1, sizeof $1);\n"
               "for (int &__word : __words)\n"
               "  __word = "#moved#";\n"
               "__builtin_memcpy(&$1, __words, sizeof $1);\n"
               "return $1;">;

// The arguments are the lanes, the value, the operand and the width of a group.
// `source` is the lane to read, given __lane and its place in its group, __at.
multiclass Shuffle<string name, Type operand, string source, string ptxMode, int ptxBound> {
  let defaults = ["warpSize"] in {
    def : Wrapper<name#"_sync", AnyValue, [Lanes, AnyValue, operand, Int], [
      EachWord<AMD, "const unsigned __lane = __lane_id(), __at = __lane & ($3 - 1);\n"
                    "const int __from = "#source#";",
               "__builtin_amdgcn_ds_bpermute(__from * 4, __word)">,
      EachWord<[NVPTX], "const int __groups = (32 - $3) << 8 | "#ptxBound#";",
               "__nvvm_shfl_sync_"#ptxMode#"_i32($0, __word, $2, __groups)">]>;
    def : Portable<name, AnyValue, [AnyValue, operand, Int], name#"_sync(__activemask(), $0, $1, $2)">;
  }
}

defm : Shuffle<"__shfl", Int, "__lane - __at + ($2 & ($3 - 1))", "idx", 31>;
defm : Shuffle<"__shfl_up", UInt, "$2 <= __at ? __lane - $2 : __lane", "up", 0>;
defm : Shuffle<"__shfl_down", UInt, "$2 < $3 - __at ? __lane + $2 : __lane", "down", 31>;
defm : Shuffle<"__shfl_xor", Int, "(__lane ^ $2) < __lane - __at + $3 ? __lane ^ $2 : __lane", "bfly", 31>;
