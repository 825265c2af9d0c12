class grid_group : public thread_group {
public:
  __device__ grid_group() : thread_group(__in_grid, size(), thread_rank()) {}

  static __device__ void sync() { __devhdr_sync_grid(); }
  static __device__ bool is_valid() { return __devhdr_grid_is_valid(); }

  static __device__ __devhdr_count num_blocks() {
    return __devhdr_volume(gridDim);
  }
  static __device__ __devhdr_count block_rank() {
    return __devhdr_place(blockIdx, gridDim);
  }
  static __device__ __devhdr_count size() {
    return num_blocks() * thread_block::size();
  }
  static __device__ __devhdr_count num_threads() { return size(); }
  static __device__ __devhdr_count thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
  static __device__ dim3 block_index() { return blockIdx; }
  static __device__ dim3 dim_blocks() { return gridDim; }

#ifdef __AMDGCN__
  // hipRTC gives the size of a block here.
  static __device__ dim3 group_dim() { return blockDim; }
#else
  static __device__ dim3 group_dim() { return gridDim; }
  static __device__ dim3 dim_threads() {
    return {gridDim.x * blockDim.x, gridDim.y * blockDim.y,
            gridDim.z * blockDim.z};
  }
  static __device__ dim3 thread_index() {
    return {blockIdx.x * blockDim.x + threadIdx.x,
            blockIdx.y * blockDim.y + threadIdx.y,
            blockIdx.z * blockDim.z + threadIdx.z};
  }

  // Waiting does all the work.
  struct arrival_token {};
  static __device__ arrival_token barrier_arrive() { return {}; }
  static __device__ void barrier_wait(arrival_token &&) { sync(); }
#endif
};

__device__ inline grid_group this_grid() { return {}; }
