template <class __T>
__devhdr_inline __T __nv_atomic_fetch_$Name(
    __T *__address, typename __devhdr_same<__T>::__type __value, int __order,
    int __scope = __NV_THREAD_SCOPE_SYSTEM) {
  static_assert(sizeof(__T) >= 4 && $Takes,
                "__nv_atomic_fetch_$Name does not take this type");
  const __devhdr_ordered __fences(__order, __scope);
  return __devhdr_atomic_$Name<__MEMORY_SCOPE_SYSTEM>(__address, __value);
}
template <class __T>
__devhdr_inline void
__nv_atomic_$Name(__T *__address, typename __devhdr_same<__T>::__type __value,
                  int __order, int __scope = __NV_THREAD_SCOPE_SYSTEM) {
  __nv_atomic_fetch_$Name(__address, __value, __order, __scope);
}
