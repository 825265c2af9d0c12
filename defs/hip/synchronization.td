// HIP programming guide, "Synchronization functions" and "Memory fence instructions"; CUDA C++ programming guide,
// "Synchronization Functions", "Memory Fence Functions" and "Nanosleep Function".
include "devhdr/defs/hip/lanes.td"

def : Topic<"Barriers and fences">;

defm : Primitives<"synchronization.h", ["__devhdr_sync_block", "__devhdr_sync_lanes", "__devhdr_fence_block",
                                        "__devhdr_fence_device", "__devhdr_fence_system"]>;

def : Function<"__syncthreads", Void, (ins), [Native<[NVPTX]>, Body<AllTargets, "__devhdr_sync_block();">]>;
def : PortableFunction<"__threadfence_block", Void, (ins), "__devhdr_fence_block()">;
def : PortableFunction<"__threadfence", Void, (ins), "__devhdr_fence_device()">;
def : PortableFunction<"__threadfence_system", Void, (ins), "__devhdr_fence_system()">;

// ROCm's library skips its barriers when the block is a single wavefront. Ours for that case costs no instruction.
class CountingBarrier<string name, string ockl, string nvvm>
    : Function<name, Int, (ins Int:$predicate), [
        Body<AMD, [{
          __devhdr_sync_lanes(~0ull);
          return $Ockl($predicate != 0);
        }]>,
        Returns<[NVPTX], "$Nvvm($predicate)">]> {
  let textArguments = (with ockl:$Ockl, nvvm:$Nvvm);
}

def : CountingBarrier<"__syncthreads_count", "__ockl_wgred_add_i32", "__nvvm_bar0_popc">;
def : CountingBarrier<"__syncthreads_and", "__ockl_wgred_and_i32", "__nvvm_bar0_and">;
def : CountingBarrier<"__syncthreads_or", "__ockl_wgred_or_i32", "__nvvm_bar0_or">;

let when = CudaDialect in {
  def : PortableFunction<"syncthreads_count", Int, (ins Bool:$predicate), "__syncthreads_count($predicate)">;
  def : PortableFunction<"syncthreads_and", Bool, (ins Bool:$predicate), "__syncthreads_and($predicate)">;
  def : PortableFunction<"syncthreads_or", Bool, (ins Bool:$predicate), "__syncthreads_or($predicate)">;
}

let when = And<[AsHipRtc, HasNewerMaskedFunctions]> in {
  def : Function<"__syncwarp", Void, (ins), [Body<AMD, "__devhdr_sync_lanes(~0ull);">]>;
  def : Function<"__syncwarp", Void, (ins LaneMask:$mask), [
    Body<AMD, "__devhdr_check_mask($mask);\n__devhdr_sync_lanes($mask);">]>;
}

let templateParameters = Yielding, when = Not<AsHipRtc> in {
  def : Function<"__syncwarp", Void, (ins Default<LaneMask, "~0ll">:$mask), [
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
