template <class __Dim3>
class __devhdr_cuda_grid : public __devhdr_grid<__Dim3> {
  typedef __devhdr_grid<__Dim3> __Grid;

public:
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
    return __Grid::__volume(dim_clusters());
  }
  static __device__ __devhdr_count cluster_rank() {
    return __Grid::__place(cluster_index(), dim_clusters());
  }
#endif

  // Waiting does all the work.
  struct arrival_token {};
  static __device__ arrival_token barrier_arrive() { return {}; }
  static __device__ void barrier_wait(arrival_token &&) { __Grid::sync(); }
};

typedef __devhdr_cuda_grid<dim3> grid_group;
