// HIP programming guide, "Cooperative groups"; CUDA C++ programming guide, "Cooperative Groups".
include "devhdr/defs/hip/atomics.td"
include "devhdr/defs/hip/clusters.td"
include "devhdr/defs/hip/integer.td"
include "devhdr/defs/hip/loads.td"
include "devhdr/defs/hip/part.td"
include "devhdr/defs/hip/synchronization.td"
include "devhdr/defs/hip/warp.td"

// A kernel that knows nothing of groups may have these as macros.
defvar GroupWords = [
  "all", "any", "arrival_token", "ballot", "barrier_arrive", "barrier_wait", "binary_partition", "block_index",
  "block_rank", "coalesced_group", "coalesced_threads", "dim_blocks", "dim_threads", "grid_group", "grid_rank",
  "group_dim", "group_index", "group_size", "is_valid", "labeled_partition", "match_all", "match_any",
  "meta_group_rank", "meta_group_size", "multi_grid_group", "num_blocks", "num_grids", "num_threads", "shfl",
  "shfl_down", "shfl_up", "shfl_xor", "size", "sync", "this_grid", "this_multi_grid", "this_thread",
  "this_thread_block", "thread_block", "thread_block_tile", "thread_group", "thread_index", "thread_rank",
  "tiled_group", "tiled_partition",
];

def GroupsHeader : BuiltInOnAMD<"groups", "cooperative groups.", GroupWords>;
def AlgorithmsHeader : HipPart<"group-algorithms", "what cooperative groups compute together.">;

def : BuiltIn<GroupsHeader, HipDialect>;
def : PartOf<GroupsHeader, HipHeader>;
def : PartOf<AlgorithmsHeader, GroupsHeader>;

def : PartOf<StandIn<"hip/hip_cooperative_groups.h">, GroupsHeader>;
def : PartOf<StandIn<"cooperative_groups.h">, GroupsHeader>;
def : PartOf<StandIn<"cooperative_groups/memcpy_async.h">, AlgorithmsHeader>;
def : PartOf<StandIn<"cooperative_groups/reduce.h">, AlgorithmsHeader>;
def : PartOf<StandIn<"cooperative_groups/scan.h">, AlgorithmsHeader>;

class InGroups {
  string inNamespace = "cooperative_groups";
}
class TargetFragment<string path, list<string> names, dag values = (with)>
    : Fragment<"devhdr/defs/hip/"#path, names, values>, InGroups;
class GroupFragment<string file, list<string> names, dag values = (with)>
    : TargetFragment<"groups/"#file, names, values>;

let header = GroupsHeader in {
  def : Topic<"Grids and blocks">;

  defvar primitives = ["__devhdr_count", "__devhdr_grid_is_valid", "__devhdr_sync_grid", "__devhdr_other_is_valid",
                       "__devhdr_sync_other", "__devhdr_most_lanes"];
  let when = IsAMDGPU in
    def : TargetFragment<"amdgpu/groups.h", primitives>;
  let when = IsNVPTX in
    def : TargetFragment<"nvptx/groups.h", primitives#["__devhdr_grid_workspace"]>;
  def : GroupFragment<"of-any-group.h", ["sync", "is_valid", "thread_rank", "group_size"]>;
  def : Declarations<"devhdr/defs/hip/groups/lanes.h", ["__devhdr_tile_lanes", "__devhdr_ranks", "__devhdr_run_of"]>,
        InGroups;
}

let header = GroupsHeader, when = Not<AsHipRtc> in {
  def : GroupFragment<"thread-group.h", ["thread_group"]>;
  def : GroupFragment<"block.h", ["__devhdr_block", "thread_block", "this_thread_block"]>;
  def : GroupFragment<"grid.h", ["__devhdr_grid"]>;
  let when = AddsToHip in {
    def : GroupFragment<"hip-grid.h", ["grid_group"]>;
    def : GroupFragment<"multi-grid.h", ["multi_grid_group", "this_multi_grid"]>;
  }
  let when = CudaDialect in
    def : GroupFragment<"cuda-grid.h", ["grid_group"]>;
  let declares = ["this_grid"] in
    def : Code<"template <class __Grid = grid_group> __device__ __Grid this_grid() { return {}; }">, InGroups;
  let when = And<[CudaDialect, FromSm<90>]> in
    def : GroupFragment<"cluster.h", ["cluster_group", "this_cluster"]>;
}

def : Topic<"Parts of a block">;

let header = GroupsHeader, when = Not<AsHipRtc> in {
  def : GroupFragment<"lane-group.h", ["__devhdr_without_cv", "__devhdr_plain", "tiled_group"]>;
  def : GroupFragment<"coalesced.h", ["coalesced_group", "coalesced_threads"]>;
  def : GroupFragment<"tile.h", ["__devhdr_tile", "thread_block_tile", "tiled_partition", "this_thread"]>;
  let when = CudaDialect in
    def : TargetFragment<"nvptx/wide-tile.h", ["__devhdr_tile", "block_tile_memory", "this_thread_block"]>;
  def : GroupFragment<"partition.h", ["__devhdr_part_of_warp", "tiled_partition"]>;
  def : GroupFragment<"labeled-partition.h", ["labeled_partition"]>;
  let when = AddsToHip in
    def : GroupFragment<"binary-partition.h", ["binary_partition"], (with "false":$AreNumbered)>;
  let when = CudaDialect in {
    def : GroupFragment<"binary-partition.h", ["binary_partition"], (with "true":$AreNumbered)>;
    def : GroupFragment<"invoke.h", ["invoke_one", "invoke_one_broadcast"]>;
  }
}

def : Topic<"hipRTC's groups, which have fewer members and conversions">;

let header = GroupsHeader, when = AsHipRtc in {
  // For a group within a warp. hipRTC's fence is for the whole device.
  def : Function<"__devhdr_sync_part", Void, (ins),
                 [Returns<AMD, [{__builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "agent")}]>]>;
  def : TargetFragment<"hiprtc/groups.h", [
    "__devhdr_group", "thread_group", "thread_block", "this_thread_block", "grid_group", "this_grid",
    "multi_grid_group", "this_multi_grid", "this_thread"]>;
  def : TargetFragment<"hiprtc/warp-groups.h", [
    "tiled_group", "coalesced_group", "coalesced_threads", "thread_block_tile", "tiled_partition"]>;
  let when = And<[AsHipRtc, HasMaskedFunctions]> in
    def : TargetFragment<"hiprtc/binary-partition.h", ["binary_partition"]>;
}

// `combined` joins __a and __b, and `function` does that for a warp.
multiclass Combination<string name, string combined, string function> {
  def : GroupFragment<"functor.h", [name], (with name:$Name, combined:$Combined)> { let when = Not<AsHipRtc>; }
  foreach type = [Int, UInt] in
    def : TargetFragment<"nvptx/redux.h", [name], (with name:$Name, type.cName:$Integer, function:$Function)> {
      let when = And<[IsNVPTX, FromSm<80>]>;
    }
}

def : Topic<"Reductions and scans">;

let header = AlgorithmsHeader in {
  let when = Not<AsHipRtc>, declares = ["__devhdr_redux"] in
    def : Code<"template <class __Operation> struct __devhdr_redux {};">, InGroups;
  defm : Combination<"plus", "__a + __b", "__reduce_add_sync">;
  defm : Combination<"less", "__b < __a ? __b : __a", "__reduce_min_sync">;
  defm : Combination<"greater", "__a < __b ? __b : __a", "__reduce_max_sync">;
  defm : Combination<"bit_and", "__a & __b", "__reduce_and_sync">;
  defm : Combination<"bit_or", "__a | __b", "__reduce_or_sync">;
  defm : Combination<"bit_xor", "__a ^ __b", "__reduce_xor_sync">;
}
let header = AlgorithmsHeader, when = Not<AsHipRtc> in {
  def : GroupFragment<"reduce.h", ["__devhdr_butterfly", "__devhdr_reduce_lanes", "__devhdr_reduce_group", "reduce"]>;
  def : GroupFragment<"scan.h", ["__devhdr_scan_run", "__devhdr_scan_group", "inclusive_scan", "exclusive_scan"]>;
}

def : Topic<"Copies">;

let header = AlgorithmsHeader, when = Not<AsHipRtc> in {
  defvar copying = ["__devhdr_start_copy", "__devhdr_can_start_copy", "__devhdr_commit_copies",
                    "__devhdr_wait_for_copies"];
  let when = OnDeviceFromSm<80> in
    def : TargetFragment<"nvptx/background-copy.h", copying>;
  let when = Not<OnDeviceFromSm<80>> in
    def : GroupFragment<"no-background-copy.h", copying>;
  def : GroupFragment<"copy.h", ["memcpy_async", "wait", "wait_prior"]>;
}
