// The copy is made at once, so waiting for it is waiting for the group.
template <class __Group>
__device__ void memcpy_async(const __Group &__group, void *__to,
                             const void *__from, size_t __bytes) {
  typedef __devhdr_word<4>::__type __Word;
  const size_t __words =
      ((size_t)__to | (size_t)__from) % 4 == 0 ? __bytes / 4 : 0;
  for (size_t __i = __group.thread_rank(); __i < __words; __i += __group.size())
    ((__Word *)__to)[__i] = ((const __Word *)__from)[__i];
  for (size_t __i = 4 * __words + __group.thread_rank(); __i < __bytes;
       __i += __group.size())
    ((char *)__to)[__i] = ((const char *)__from)[__i];
}

// These sizes count elements.
template <class __Group, class __T>
__device__ void memcpy_async(const __Group &__group, __T *__to, size_t __room,
                             const __T *__from, size_t __count) {
  memcpy_async(__group, __to, __from,
               (__room < __count ? __room : __count) * sizeof(__T));
}

template <class __Group> __device__ void wait(const __Group &__group) {
  __group.sync();
}
template <unsigned, class __Group>
__device__ void wait_prior(const __Group &__group) {
  __group.sync();
}
