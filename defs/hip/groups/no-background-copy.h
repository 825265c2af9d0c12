// Each copy is made at once, and waiting for it is waiting for the group.
template <int> __device__ bool __devhdr_start_copy(void *, const void *) {
  return false;
}
__device__ inline bool __devhdr_can_start_copy(void *, const void *) {
  return false;
}
__device__ inline void __devhdr_commit_copies() {}
template <unsigned> __device__ void __devhdr_wait_for_copies() {}
