class cluster_group : public thread_group {
public:
  __device__ cluster_group()
      : thread_group(__in_other, size(), thread_rank()) {}

  struct arrival_token {};
  static __device__ arrival_token barrier_arrive() {
    __cluster_barrier_arrive();
    return {};
  }
  static __device__ void barrier_wait(arrival_token && = {}) {
    __cluster_barrier_wait();
  }
  static __device__ void sync() { barrier_wait(barrier_arrive()); }

  static __device__ unsigned num_blocks() { return __clusterSizeInBlocks(); }
  static __device__ unsigned block_rank() {
    return __clusterRelativeBlockRank();
  }
  static __device__ unsigned size() {
    return num_blocks() * thread_block::size();
  }
  static __device__ unsigned num_threads() { return size(); }
  static __device__ unsigned thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }

  static __device__ dim3 dim_blocks() { return __clusterDim(); }
  static __device__ dim3 block_index() { return __clusterRelativeBlockIdx(); }
  static __device__ dim3 dim_threads() {
    const dim3 __blocks = dim_blocks();
    return {__blocks.x * blockDim.x, __blocks.y * blockDim.y,
            __blocks.z * blockDim.z};
  }
  static __device__ dim3 thread_index() {
    const dim3 __at = block_index();
    return {__at.x * blockDim.x + threadIdx.x,
            __at.y * blockDim.y + threadIdx.y,
            __at.z * blockDim.z + threadIdx.z};
  }

  static __device__ unsigned query_shared_rank(const void *__address) {
    return __cluster_query_shared_rank(__address);
  }
  template <class __T>
  static __device__ __T *map_shared_rank(__T *__address, int __rank) {
    return (__T *)__cluster_map_shared_rank(__address, __rank);
  }
};

__device__ inline cluster_group this_cluster() { return {}; }
