template <class __Dim3> class __devhdr_grid : public thread_group {
  typedef __devhdr_block<__Dim3> __Block;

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

#ifdef __AMDGCN__
  static __device__ __Dim3 group_dim() {
    // hipRTC 6 gives the size of a block here.
    if constexpr (HIP_VERSION_MAJOR < 7)
      return blockDim;
    else
      return gridDim;
  }
#else
  static __device__ __Dim3 group_dim() { return gridDim; }
  static __device__ __Dim3 dim_threads() {
    return {gridDim.x * blockDim.x, gridDim.y * blockDim.y,
            gridDim.z * blockDim.z};
  }
  static __device__ __Dim3 thread_index() {
    return {blockIdx.x * blockDim.x + threadIdx.x,
            blockIdx.y * blockDim.y + threadIdx.y,
            blockIdx.z * blockDim.z + threadIdx.z};
  }

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 900
  static __device__ __Dim3 dim_clusters() {
    return __clusterGridDimInClusters();
  }
  static __device__ __Dim3 cluster_index() { return __clusterIdx(); }
  static __device__ __devhdr_count num_clusters() {
    return __volume(dim_clusters());
  }
  static __device__ __devhdr_count cluster_rank() {
    return __place(cluster_index(), dim_clusters());
  }
#endif

  // Waiting does all the work.
  struct arrival_token {};
  static __device__ arrival_token barrier_arrive() { return {}; }
  static __device__ void barrier_wait(arrival_token &&) { sync(); }
#endif
};

typedef __devhdr_grid<dim3> grid_group;

template <class __Grid = grid_group> __device__ __Grid this_grid() {
  return {};
}
