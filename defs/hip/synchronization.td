// HIP programming guide, "Synchronization functions" and "Memory fence instructions"; CUDA C++ programming guide,
// "Synchronization Functions", "Memory Fence Functions" and "Nanosleep Function".
include "devhdr/defs/hip/lanes.td"

def : Topic<"Barriers and fences">;

// AMDGPU's barriers order no memory by themselves.
class FencedBarrier<list<Target> on, string scope, string barrier>
    : Body<on, "__builtin_amdgcn_fence(__ATOMIC_RELEASE, \""#scope#"\");\n"
               "__builtin_amdgcn_"#barrier#"();\n"
               "__builtin_amdgcn_fence(__ATOMIC_ACQUIRE, \""#scope#"\");">;

def : Function<"__syncthreads", Void, (ins), [FencedBarrier<AMD, "workgroup", "s_barrier">, Native<[NVPTX]>]>;
def : Function<"__devhdr_sync_lanes", Void, (ins Lanes:$lanes), [
  FencedBarrier<AMD, "wavefront", "wave_barrier">,
  Body<[NVPTX], "__nvvm_bar_warp_sync($lanes);">]>;

// The library skips its barriers when the block is a single wavefront. Ours for that case costs no instruction.
class CountingBarrier<string name, string amdOperation, string ptxOperation>
    : Function<name, Int, (ins Int:$predicate), [
        Body<AMD, "__devhdr_sync_lanes(~0ull);\nreturn __ockl_wgred_"#amdOperation#"_i32($predicate != 0);">,
        Returns<[NVPTX], "__nvvm_bar0_"#ptxOperation#"($predicate)">]>;

def : CountingBarrier<"__syncthreads_count", "add", "popc">;
def : CountingBarrier<"__syncthreads_and", "and", "and">;
def : CountingBarrier<"__syncthreads_or", "or", "or">;

let when = CudaDialect in {
  def : Function<"syncthreads_count", Int, (ins Bool:$predicate), [
    Returns<[NVPTX], "__syncthreads_count($predicate)">]>;
  def : Function<"syncthreads_and", Bool, (ins Bool:$predicate), [Returns<[NVPTX], "__syncthreads_and($predicate)">]>;
  def : Function<"syncthreads_or", Bool, (ins Bool:$predicate), [Returns<[NVPTX], "__syncthreads_or($predicate)">]>;
}

class Fence<string name, string amdScope, string ptxLevel>
    : Function<name, Void, (ins), [
        Body<AMD, "__builtin_amdgcn_fence(__ATOMIC_SEQ_CST, \""#amdScope#"\");">,
        Body<[NVPTX], "__nvvm_membar_"#ptxLevel#"();">]>;

def : Fence<"__threadfence_block", "workgroup", "cta">;
def : Fence<"__threadfence", "agent", "gl">;
def : Fence<"__threadfence_system", "", "sys">;

let templateParameters = Yielding in {
  def : Function<"__syncwarp", Void, (ins Default<LaneMask, "~(__devhdr_lanes)0">:$mask), [
    Body<AllTargets, "__devhdr_sync_lanes($mask);">]>;

  def : Function<"__barrier_sync", Void, (ins UInt:$barrier), [Body<[NVPTX], "__nvvm_barrier_sync($barrier);">]>;
  def : Function<"__barrier_sync_count", Void, (ins UInt:$barrier, UInt:$threads), [
    Body<[NVPTX], "__nvvm_barrier_sync_cnt($barrier, $threads);">]>;

  // It may sleep for anything up to twice the time, and for a millisecond at most.
  def : Function<"__nanosleep", Void, (ins UInt:$nanoseconds), [
    Body<AMD, [{
      // Each is 64 clock cycles.
      for (unsigned __naps = __builtin_elementwise_min($nanoseconds, 1000000u) / 64; __naps != 0; --__naps)
        __builtin_amdgcn_s_sleep(1);
    }]>,
    Where<FromSm<70>, Body<[NVPTX], [{__asm__ volatile("nanosleep.u32 %0;" : : "r"($nanoseconds));}]>>]>;
}
