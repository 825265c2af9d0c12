// A copy from global to shared memory can go on in the background.
template <int __Bytes>
__device__ bool __devhdr_start_copy(void *__to, const void *__from) {
  const auto __shared = (__attribute__((__address_space__(3))) void *)__to;
  const auto __global =
      (const __attribute__((__address_space__(1))) void *)__from;
  if (__Bytes == 16)
    __nvvm_cp_async_cg_shared_global_16(__shared, __global);
  else if (__Bytes == 8)
    __nvvm_cp_async_ca_shared_global_8(__shared, __global);
  else if (__Bytes == 4)
    __nvvm_cp_async_ca_shared_global_4(__shared, __global);
  return __Bytes >= 4;
}
__device__ inline bool __devhdr_can_start_copy(void *__to, const void *__from) {
  return __nvvm_isspacep_shared(__to) && __nvvm_isspacep_global(__from);
}
__device__ inline void __devhdr_commit_copies() {
  __nvvm_cp_async_commit_group();
}
template <unsigned __Pending> __device__ void __devhdr_wait_for_copies() {
  __nvvm_cp_async_wait_group(__Pending);
}
