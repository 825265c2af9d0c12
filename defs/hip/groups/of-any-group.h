template <class __Group> __device__ void sync(const __Group &__group) {
  __group.sync();
}
template <class __Group> __device__ bool is_valid(const __Group &__group) {
  return __group.is_valid();
}
template <class __Group>
__device__ auto thread_rank(const __Group &__group)
    -> decltype(__group.thread_rank()) {
  return __group.thread_rank();
}
template <class __Group>
__device__ auto group_size(const __Group &__group) -> decltype(__group.size()) {
  return __group.size();
}
