// Its members are those of a template, which cost little until they are used.
template <class __Dim3> class __devhdr_block : public thread_group {
public:
  __device__ __devhdr_block()
      : thread_group(__in_block, size(), thread_rank()) {}

  static __device__ void sync() { __devhdr_sync_block(); }
  static __device__ __Dim3 group_index() { return blockIdx; }
  static __device__ __Dim3 thread_index() { return threadIdx; }
  static __device__ __Dim3 group_dim() { return blockDim; }
  static __device__ __Dim3 dim_threads() { return blockDim; }

  __devhdr_inline unsigned size() {
    const __Dim3 __extent = blockDim;
    return __extent.x * __extent.y * __extent.z;
  }
  static __device__ unsigned num_threads() { return size(); }
  __devhdr_inline unsigned thread_rank() {
    const __Dim3 __at = threadIdx, __extent = blockDim;
    return (__at.z * __extent.y + __at.y) * __extent.x + __at.x;
  }

  // Waiting does all the work.
  struct arrival_token {};
  static __device__ arrival_token barrier_arrive() { return {}; }
  static __device__ void barrier_wait(arrival_token &&) { sync(); }
};

typedef __devhdr_block<dim3> thread_block;

template <class __Block = thread_block> __device__ __Block this_thread_block() {
  return {};
}
