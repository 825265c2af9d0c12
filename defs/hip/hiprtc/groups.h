// What a group is made of. No kernel can construct one.
struct __devhdr_group {
  // No enumeration, since comparing one tries every operator== in sight.
  static constexpr int __in_warp = 0, __in_block = 1, __in_grid = 2,
                       __in_grids = 3;
  int __kind;
  unsigned __size, __rank;
  __devhdr_lanes __lanes;
  // Which of how many parts of its parent it is.
  unsigned __part, __parts;

  static __device__ __devhdr_group __of(__devhdr_lanes __lanes,
                                        unsigned __part = 0,
                                        unsigned __parts = 1) {
    const unsigned __size = __builtin_popcountg(__lanes);
    const unsigned __rank = __builtin_popcountg(__lanes & __devhdr_below());
    return {__in_warp, __size, __rank, __lanes, __part, __parts};
  }

  // The `__count` threads that this one is among, counting by rank.
  __device__ __devhdr_group __run(unsigned __count) const {
    const unsigned __first = __rank & -__count;
    return __of(__devhdr_run_of(__lanes, __first, __count), __first / __count,
                __size / __count);
  }
  // The same of a block too, which may end inside the tile.
  __device__ __devhdr_group __tile(unsigned __count) const {
    if (__builtin_popcount(__count) != 1 || __count > (unsigned)warpSize)
      __builtin_trap();
    if (__kind == __in_warp)
      return __run(__count);
    const unsigned __first = __rank & -__count, __left = __size - __first;
    const unsigned __lacking = __left < __count ? __count - __left : 0;
    const __devhdr_lanes __whole = __devhdr_tile_lanes(__count);
    return {__in_warp, __count - __lacking, __rank - __first,
            __whole & __whole >> __lacking};
  }
};

class thread_group {
public:
  __devhdr_group __is;

  __device__ explicit thread_group(const __devhdr_group &__is) : __is(__is) {}

  __device__ unsigned size() const { return __is.__size; }
#if HIP_VERSION_MAJOR >= 7
  __device__ unsigned num_threads() const { return __is.__size; }
#endif
  __device__ unsigned thread_rank() const { return __is.__rank; }

  __device__ bool is_valid() const {
    if (__is.__kind == __is.__in_grids)
      return __devhdr_other_is_valid();
    return __is.__kind != __is.__in_grid || __devhdr_grid_is_valid();
  }

  __device__ __forceinline__ void sync() const {
    if (__is.__kind == __is.__in_warp)
      __devhdr_sync_part();
    else if (__is.__kind == __is.__in_block)
      __devhdr_sync_block();
    else if (__is.__kind == __is.__in_grid)
      __devhdr_sync_grid();
    else
      __devhdr_sync_other();
  }
};

class thread_block : public thread_group {
public:
  using thread_group::thread_group;

  static __device__ void sync() { __devhdr_sync_block(); }
  static __device__ bool is_valid() { return true; }
  static __device__ dim3 group_index() { return blockIdx; }
  static __device__ dim3 thread_index() { return threadIdx; }
  __device__ dim3 group_dim() { return blockDim; }

  static __devhdr_inline unsigned size() {
    return blockDim.x * blockDim.y * blockDim.z;
  }
#if HIP_VERSION_MAJOR >= 7
  static __device__ unsigned num_threads() { return size(); }
#endif
  static __devhdr_inline unsigned thread_rank() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  }
};

__device__ inline thread_block this_thread_block() {
  return thread_block({__devhdr_group::__in_block, thread_block::size(),
                       thread_block::thread_rank()});
}

class grid_group : public thread_group {
public:
  using thread_group::thread_group;

  __device__ void sync() const { __devhdr_sync_grid(); }
  __device__ dim3 group_dim() const {
#if HIP_VERSION_MAJOR >= 7
    return gridDim;
#else
    return blockDim;
#endif
  }
};

// Only inside the kernel does LLVM know that no block is partial.
__device__ __forceinline__ grid_group this_grid() {
  const unsigned __size = (blockDim.z * gridDim.z) * (blockDim.y * gridDim.y) *
                          (blockDim.x * gridDim.x);
  const unsigned __which =
      (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  return grid_group(
      {__devhdr_group::__in_grid, __size,
       __which * thread_block::size() + thread_block::thread_rank()});
}

class multi_grid_group : public thread_group {
public:
  using thread_group::thread_group;

  __device__ unsigned num_grids() { return __ockl_multi_grid_num_grids(); }
  __device__ unsigned grid_rank() { return __ockl_multi_grid_grid_rank(); }
};

__device__ inline multi_grid_group this_multi_grid() {
  return multi_grid_group({__devhdr_group::__in_grids, __ockl_multi_grid_size(),
                           __ockl_multi_grid_thread_rank()});
}

__device__ inline thread_group this_thread() {
  return thread_group(__devhdr_group::__of(1ull << __devhdr_lane()));
}
