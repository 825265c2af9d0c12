// Any group, for code that learns which one only when it runs.
class thread_group {
public:
  // What tiled_partition makes of it, given a size that is no constant.
  typedef thread_group __Part;

  // No enumeration, since comparing one tries every operator== in sight.
  static constexpr int __in_warp = 0, __in_block = 1, __in_grid = 2,
                       __in_other = 3;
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
    if (__kind == __in_other)
      return __devhdr_other_is_valid();
    return __kind != __in_grid || __devhdr_grid_is_valid();
  }

  __device__ __forceinline__ void sync() const {
    if (__kind == __in_warp)
      __devhdr_sync_lanes(__lanes);
    else if (__kind == __in_block)
      __devhdr_sync_block();
    else if (__kind == __in_grid)
      __devhdr_sync_grid();
    else
      __devhdr_sync_other();
  }
};
