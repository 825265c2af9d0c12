__devhdr_inline void
__nv_atomic_thread_fence(int __order, int __scope = __NV_THREAD_SCOPE_SYSTEM) {
#if __CUDA_ARCH__ >= 700
  // These are lighter than __threadfence and its kin, which order everything.
  if (__order != __NV_ATOMIC_SEQ_CST) {
    if (__scope <= __NV_THREAD_SCOPE_BLOCK)
      __asm__ volatile("fence.acq_rel.cta;" : : : "memory");
    else if (__scope <= __NV_THREAD_SCOPE_DEVICE)
      __asm__ volatile("fence.acq_rel.gpu;" : : : "memory");
    else
      __asm__ volatile("fence.acq_rel.sys;" : : : "memory");
    return;
  }
#endif
  if (__scope <= __NV_THREAD_SCOPE_BLOCK)
    __threadfence_block();
  else if (__scope <= __NV_THREAD_SCOPE_DEVICE)
    __threadfence();
  else
    __threadfence_system();
}

// Gives an order to the relaxed operation in its lifetime.
struct __devhdr_ordered {
  int __order, __scope;
  __device__ __forceinline__ __devhdr_ordered(int __order, int __scope)
      : __order(__order), __scope(__scope) {
    if (__order >= __NV_ATOMIC_RELEASE)
      __nv_atomic_thread_fence(__order, __scope);
  }
  __device__ __forceinline__ ~__devhdr_ordered() {
    if (__order != __NV_ATOMIC_RELAXED && __order != __NV_ATOMIC_RELEASE)
      __nv_atomic_thread_fence(__order, __scope);
  }
};

template <class __T> struct __devhdr_atomic_word : __devhdr_word<sizeof(__T)> {
  static_assert(sizeof(__T) <= 8 && (sizeof(__T) & (sizeof(__T) - 1)) == 0,
                "__nv_atomic_* takes 1, 2, 4 or 8 bytes");
};

// In PTX a volatile access is a relaxed one.
template <class __T>
__devhdr_inline __T __nv_atomic_load_n(const __T *__address, int __order,
                                       int __scope = __NV_THREAD_SCOPE_SYSTEM) {
  typedef typename __devhdr_atomic_word<__T>::__type __Word;
#if __CUDA_ARCH__ >= 700
  // This needs no fence after it.
  if (__order == __NV_ATOMIC_ACQUIRE && __scope <= __NV_THREAD_SCOPE_DEVICE) {
    unsigned long long __bits;
    __asm__ volatile("ld.acquire.gpu.u%2 %0, [%1];"
                     : "=l"(__bits)
                     : "l"(__address), "n"(8 * sizeof(__T))
                     : "memory");
    return __builtin_bit_cast(__T, __Word(__bits));
  }
#endif
  const __devhdr_ordered __fences(__order, __scope);
  const __Word __word = *(const volatile __Word *)__address;
  return __builtin_bit_cast(__T, __word);
}
template <class __T>
__devhdr_inline void
__nv_atomic_store_n(__T *__address, typename __devhdr_same<__T>::__type __value,
                    int __order, int __scope = __NV_THREAD_SCOPE_SYSTEM) {
  typedef typename __devhdr_atomic_word<__T>::__type __Word;
  const __devhdr_ordered __fences(__order, __scope);
  *(volatile __Word *)__address = __builtin_bit_cast(__Word, __value);
}
template <class __T>
__devhdr_inline __T __nv_atomic_exchange_n(
    __T *__address, typename __devhdr_same<__T>::__type __value, int __order,
    int __scope = __NV_THREAD_SCOPE_SYSTEM) {
  typedef typename __devhdr_atomic_word<__T>::__type __Word;
  const __devhdr_ordered __fences(__order, __scope);
  return __builtin_bit_cast(
      __T, atomicExch_system((__Word *)__address,
                             __builtin_bit_cast(__Word, __value)));
}
template <class __T>
__devhdr_inline bool
__nv_atomic_compare_exchange_n(__T *__address, __T *__expected,
                               typename __devhdr_same<__T>::__type __value,
                               bool, int __success, int __failure,
                               int __scope = __NV_THREAD_SCOPE_SYSTEM) {
  typedef typename __devhdr_atomic_word<__T>::__type __Word;
  const bool __suffices =
      __failure == __NV_ATOMIC_RELAXED || __failure == __success;
  const __devhdr_ordered __fences(__suffices ? __success : __NV_ATOMIC_SEQ_CST,
                                  __scope);
  const __Word __wanted = __builtin_bit_cast(__Word, *__expected);
  const __Word __old = atomicCAS_system((__Word *)__address, __wanted,
                                        __builtin_bit_cast(__Word, __value));
  if (__old != __wanted)
    *__expected = __builtin_bit_cast(__T, __old);
  return __old == __wanted;
}

template <class __T>
__devhdr_inline void __nv_atomic_load(const __T *__address, __T *__result,
                                      int __order,
                                      int __scope = __NV_THREAD_SCOPE_SYSTEM) {
  *__result = __nv_atomic_load_n(__address, __order, __scope);
}
template <class __T>
__devhdr_inline void __nv_atomic_store(__T *__address, const __T *__value,
                                       int __order,
                                       int __scope = __NV_THREAD_SCOPE_SYSTEM) {
  __nv_atomic_store_n(__address, *__value, __order, __scope);
}
template <class __T>
__devhdr_inline void
__nv_atomic_exchange(__T *__address, const __T *__value, __T *__result,
                     int __order, int __scope = __NV_THREAD_SCOPE_SYSTEM) {
  *__result = __nv_atomic_exchange_n(__address, *__value, __order, __scope);
}
template <class __T>
__devhdr_inline bool __nv_atomic_compare_exchange(
    __T *__address, __T *__expected, const __T *__value, bool __isWeak,
    int __success, int __failure, int __scope = __NV_THREAD_SCOPE_SYSTEM) {
  return __nv_atomic_compare_exchange_n(
      __address, __expected, *__value, __isWeak, __success, __failure, __scope);
}
