// Shares out `__count` words, which both addresses are aligned for.
template <int __Bytes, class __Group>
__device__ __forceinline__ void
__devhdr_copy_words(const __Group &__group, char *__to, const char *__from,
                    size_t __count) {
  typedef typename __devhdr_word<__Bytes>::__type __Word;
  if (__Bytes >= 4 && __devhdr_can_start_copy(__to, __from))
#pragma nounroll
    for (unsigned __i = __group.thread_rank(); __i < (unsigned)__count;
         __i += __group.size())
      __devhdr_start_copy<__Bytes>((__Word *)__to + __i,
                                   (const __Word *)__from + __i);
  else
#pragma nounroll
    for (size_t __i = __group.thread_rank(); __i < __count;
         __i += __group.size())
      ((__Word *)__to)[__i] = ((const __Word *)__from)[__i];
}

// In the longest words for which the two addresses lie alike, with single bytes
// before and after.
template <int __Bytes, class __Group>
__device__ __forceinline__ void
__devhdr_copy_bytes(const __Group &__group, char *__to, const char *__from,
                    size_t __bytes) {
  if constexpr (__Bytes > 1)
    if (((size_t)__to ^ (size_t)__from) % __Bytes != 0)
      return __devhdr_copy_bytes<__Bytes / 2>(__group, __to, __from, __bytes);
  const size_t __gap = -(size_t)__to % __Bytes;
  const size_t __head = __gap < __bytes ? __gap : __bytes;
  const size_t __words = (__bytes - __head) / __Bytes;
  const size_t __done = __head + __words * __Bytes;
  __devhdr_copy_words<1>(__group, __to, __from, __head);
  __devhdr_copy_words<__Bytes>(__group, __to + __head, __from + __head,
                               __words);
  __devhdr_copy_words<1>(__group, __to + __done, __from + __done,
                         __bytes - __done);
}

template <class __Group>
__device__ __forceinline__ void memcpy_async(const __Group &__group, void *__to,
                                             const void *__from,
                                             size_t __bytes) {
  __devhdr_copy_bytes<16>(__group, (char *)__to, (const char *)__from, __bytes);
  __devhdr_commit_copies();
}

// The type tells how they are aligned.
template <class __Group, class __T, int __Alignment = alignof(__T)>
__device__ __forceinline__ void memcpy_async(const __Group &__group, __T *__to,
                                             const __T *__from,
                                             size_t __bytes) {
  memcpy_async(__group, __builtin_assume_aligned(__to, __Alignment),
               __builtin_assume_aligned(__from, __Alignment), __bytes);
}

// These sizes count elements.
template <class __Group, class __T>
__device__ __forceinline__ void memcpy_async(const __Group &__group, __T *__to,
                                             size_t __room, const __T *__from,
                                             size_t __count) {
  memcpy_async(__group, __to, __from,
               (__room < __count ? __room : __count) * sizeof(__T));
}

template <unsigned __Pending, class __Group>
__device__ void wait_prior(const __Group &__group) {
  __devhdr_wait_for_copies<__Pending>();
  __group.sync();
}
template <class __Group> __device__ void wait(const __Group &__group) {
  wait_prior<0>(__group);
}
