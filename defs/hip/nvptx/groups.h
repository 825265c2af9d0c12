typedef unsigned long long __devhdr_count;

// What the driver sets aside for a cooperative launch, and null in any other.
// Its second word counts the blocks that have reached the barrier.
__device__ inline unsigned *__devhdr_grid_workspace() {
  unsigned *__address;
  __asm__("{ .reg .b32 high, low; mov.u32 high, %%envreg1; "
          "mov.u32 low, %%envreg2; mov.b64 %0, {low, high}; }"
          : "=l"(__address));
  return __address;
}

__device__ inline bool __devhdr_grid_is_valid() {
  return __devhdr_grid_workspace() != nullptr;
}

// The blocks' shares add up to the counter's top bit, so that bit changes with
// the last of them and the rest is ready for the next time.
__device__ inline void __devhdr_sync_grid() {
  if (!__devhdr_grid_is_valid())
    __builtin_trap();
  __devhdr_sync_block();
  if ((threadIdx.x | threadIdx.y | threadIdx.z) == 0) {
    unsigned *const __counter = __devhdr_grid_workspace() + 1;
    const unsigned __others = gridDim.x * gridDim.y * gridDim.z - 1;
    const bool __leads = (blockIdx.x | blockIdx.y | blockIdx.z) == 0;
    __threadfence();
    const unsigned __before =
        atomicAdd(__counter, __leads ? (1u << 31) - __others : 1);
    while ((*(volatile unsigned *)__counter ^ __before) >> 31 == 0) {
    }
    __threadfence();
  }
  __devhdr_sync_block();
}

// The one other kind of group is a cluster.
__device__ __forceinline__ bool __devhdr_other_is_valid() { return true; }

__device__ __forceinline__ void __devhdr_sync_other() {
#if __CUDA_ARCH__ >= 900
  __cluster_barrier_arrive(), __cluster_barrier_wait();
#endif
}

constexpr unsigned __devhdr_most_lanes = 32;
