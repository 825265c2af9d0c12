template <class __Dim3> struct __devhdr_hip_grid : __devhdr_grid<__Dim3> {
  static __device__ __Dim3 group_dim() {
    // hipRTC 6 gives the size of a block here.
    if constexpr (HIP_VERSION_MAJOR < 7)
      return blockDim;
    else
      return gridDim;
  }
};

typedef __devhdr_hip_grid<dim3> grid_group;
