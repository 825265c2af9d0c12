// NVIDIA counts the threads of a grid in 64 bits, and AMD in 32.
#ifdef __NVPTX__
typedef unsigned long long __devhdr_count;
#else
typedef unsigned __devhdr_count;
#endif

// For a group within a warp. hipRTC's fence is for the whole device.
__device__ __forceinline__ void __devhdr_sync_group(__devhdr_lanes __lanes) {
#if defined(__AMDGCN__) && defined(DEVHDR_AS_HIPRTC)
  __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "agent");
#else
  __devhdr_sync_lanes(__lanes);
#endif
}

// Any group, for code that learns which one only when it runs.
class thread_group {
public:
  // What tiled_partition makes of it, given a size that is no constant.
  typedef thread_group __Part;

  // No enumeration, since comparing one tries every operator== in sight.
  static constexpr int __in_warp = 0, __in_block = 1, __in_cluster = 2,
                       __in_grid = 3, __in_grids = 4;
  int __kind;
  __devhdr_count __size, __rank;
  __devhdr_lanes __lanes;

  __device__ thread_group(int __kind, __devhdr_count __size,
                          __devhdr_count __rank, __devhdr_lanes __lanes = 0)
      : __kind(__kind), __size(__size), __rank(__rank), __lanes(__lanes) {}

  __device__ __devhdr_count size() const { return __size; }
  __device__ __devhdr_count num_threads() const { return __size; }
  __device__ __devhdr_count thread_rank() const { return __rank; }

  __device__ bool is_valid() const {
#ifdef __AMDGCN__
    if (__kind == __in_grids)
      return __ockl_multi_grid_is_valid();
#endif
    return __kind != __in_grid || __devhdr_grid_is_valid();
  }

  __device__ __forceinline__ void sync() const {
    if (__kind == __in_warp)
      __devhdr_sync_group(__lanes);
    else if (__kind == __in_block)
      __devhdr_sync_block();
    else if (__kind == __in_grid)
      __devhdr_sync_grid();
#ifdef __AMDGCN__
    else
      __ockl_multi_grid_sync();
#elif __CUDA_ARCH__ >= 900
    else
      __cluster_barrier_arrive(), __cluster_barrier_wait();
#endif
  }
};

template <class __Group> __device__ void sync(const __Group &__group) {
  __group.sync();
}
template <class __Group> __device__ bool is_valid(const __Group &__group) {
  return __group.is_valid();
}
template <class __Group>
__device__ auto thread_rank(const __Group &__group)
    -> decltype(__group.thread_rank()) {
  return __group.thread_rank();
}
template <class __Group>
__device__ auto group_size(const __Group &__group) -> decltype(__group.size()) {
  return __group.size();
}
