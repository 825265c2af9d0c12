class thread_block : public thread_group {
public:
  __device__ thread_block() : thread_group(__in_block, size(), thread_rank()) {}

  static __device__ void sync() { __syncthreads(); }
  static __device__ unsigned size() { return __devhdr_volume(blockDim); }
  static __device__ unsigned num_threads() { return size(); }
  static __device__ unsigned thread_rank() {
    return __devhdr_place(threadIdx, blockDim);
  }
  static __device__ dim3 group_index() { return blockIdx; }
  static __device__ dim3 thread_index() { return threadIdx; }
  static __device__ dim3 group_dim() { return blockDim; }
  static __device__ dim3 dim_threads() { return blockDim; }

  // Waiting does all the work.
  struct arrival_token {};
  static __device__ arrival_token barrier_arrive() { return {}; }
  static __device__ void barrier_wait(arrival_token &&) { sync(); }
};

__device__ inline thread_block this_thread_block() { return {}; }
