include "devhdr/defs/types.td"

def : Topic<"Barriers and fences">;

// AMDGPU's barriers order no memory by themselves.
class FencedBarrier<list<Target> on, string scope, string barrier>
    : Body<on, "__builtin_amdgcn_fence(__ATOMIC_RELEASE, \""#scope#"\");\n"
               "__builtin_amdgcn_"#barrier#"();\n"
               "__builtin_amdgcn_fence(__ATOMIC_ACQUIRE, \""#scope#"\");">;

class Fence<string name, string amdScope, string ptxLevel>
    : Wrapper<name, Void, [], [
        Body<AMD, "__builtin_amdgcn_fence(__ATOMIC_SEQ_CST, \""#amdScope#"\");">,
        Body<[NVPTX], "__nvvm_membar_"#ptxLevel#"();">]>;

// The library skips its barriers when the block is a single wavefront.
class CountingBarrier<string name, string amdOperation, string ptxOperation>
    : Wrapper<"__syncthreads_"#name, Int, [Int], [
        Body<AMD, "__syncthreads();\nreturn __ockl_wgred_"#amdOperation#"_i32($0 != 0);">,
        Returns<[NVPTX], "__nvvm_bar0_"#ptxOperation#"($0)">]>;

def : Wrapper<"__syncthreads", Void, [], [
  FencedBarrier<AMD, "workgroup", "s_barrier">,
  Native<[NVPTX]>]>;
def : CountingBarrier<"count", "add", "popc">;
def : CountingBarrier<"and", "and", "and">;
def : CountingBarrier<"or", "or", "or">;

let defaults = ["~0ull"] in
  def : Wrapper<"__syncwarp", Void, [ULongLong], [
    FencedBarrier<AMD, "wavefront", "wave_barrier">,
    Body<[NVPTX], "__nvvm_bar_warp_sync($0);">]>;

def : Fence<"__threadfence_block", "workgroup", "cta">;
def : Fence<"__threadfence", "agent", "gl">;
def : Fence<"__threadfence_system", "", "sys">;
