template <class __Dim3> class __devhdr_grid : public thread_group {
  typedef __devhdr_block<__Dim3> __Block;

protected:
  __devhdr_inline __devhdr_count __volume(__Dim3 __extent) {
    return (__devhdr_count)__extent.x * (__extent.y * __extent.z);
  }
  __devhdr_inline __devhdr_count __place(__Dim3 __at, __Dim3 __extent) {
    return (__devhdr_count)(__at.z * __extent.y + __at.y) * __extent.x + __at.x;
  }

public:
  __device__ __devhdr_grid() : thread_group(__in_grid, size(), thread_rank()) {}

  static __device__ void sync() { __devhdr_sync_grid(); }
  static __device__ bool is_valid() { return __devhdr_grid_is_valid(); }
  static __device__ __Dim3 block_index() { return blockIdx; }
  static __device__ __Dim3 dim_blocks() { return gridDim; }

  __devhdr_inline __devhdr_count num_blocks() { return __volume(gridDim); }
  __devhdr_inline __devhdr_count block_rank() {
    return __place(blockIdx, gridDim);
  }
  __devhdr_inline __devhdr_count size() {
    return num_blocks() * __Block::size();
  }
  static __device__ __devhdr_count num_threads() { return size(); }
  __devhdr_inline __devhdr_count thread_rank() {
    return block_rank() * __Block::size() + __Block::thread_rank();
  }
};
