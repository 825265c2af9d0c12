class multi_grid_group : public thread_group {
public:
  __device__ multi_grid_group()
      : thread_group(__in_other, __ockl_multi_grid_size(),
                     __ockl_multi_grid_thread_rank()) {}

  static __device__ unsigned num_grids() {
    return __ockl_multi_grid_num_grids();
  }
  static __device__ unsigned grid_rank() {
    return __ockl_multi_grid_grid_rank();
  }
};

template <class __Grids = multi_grid_group>
__device__ __Grids this_multi_grid() {
  return {};
}
