// With the faults of hipRTC 6: -0 replaces +0 in a maximum too, and in the
// system's scope the result is the new value.
template <int __scope, class __T>
__devhdr_inline __T __devhdr_real_$Name(__T *__address, __T __value) {
  if constexpr (__scope == __MEMORY_SCOPE_SYSTEM) {
    __T __old;
    __scoped_atomic_load(__address, &__old, __ATOMIC_RELAXED, __scope);
    while (__old $Yields __value)
      __old = __devhdr_atomic_cas<__scope>(__address, __old, __value);
    return __old;
  } else {
#ifdef __AMDGCN_UNSAFE_FP_ATOMICS__
    return $Unsafe(__address, __value);
#else
    typedef typename __devhdr_word<sizeof(__T)>::__type __Bits;
    const __Bits __wanted = __builtin_bit_cast(__Bits, __value);
    const bool __undercuts = __wanted == ~(~__Bits() >> 1);
    return __builtin_bit_cast(
        __T, __devhdr_replace_while<__scope>(
                 (__Bits *)__address, __wanted, [=](__Bits __bits) {
                   const __T __old = __builtin_bit_cast(__T, __bits);
                   return __old $Yields __value || (__undercuts && __old == 0);
                 }));
#endif
  }
}
