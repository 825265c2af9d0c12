typedef unsigned __devhdr_count;

__device__ inline bool __devhdr_grid_is_valid() {
  return __ockl_grid_is_valid();
}

__device__ inline void __devhdr_sync_grid() { __ockl_grid_sync(); }

// The one other kind of group is the grids of several devices.
__device__ __forceinline__ bool __devhdr_other_is_valid() {
  return __ockl_multi_grid_is_valid();
}

__device__ __forceinline__ void __devhdr_sync_other() {
  __ockl_multi_grid_sync();
}

// SPIR-V learns the size of a wave only when it runs, and the host never.
#if defined(__AMDGCN_WAVEFRONT_SIZE) && defined(__HIP_DEVICE_COMPILE__)
constexpr unsigned __devhdr_most_lanes = __AMDGCN_WAVEFRONT_SIZE;
#else
constexpr unsigned __devhdr_most_lanes = 64;
#endif
