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
    const bool __undercuts = __devhdr_is_minus_zero(__value);
    return __devhdr_replace_while<__scope>(__address, __value, [=](__T __old) {
      return __old $Yields __value || (__undercuts && __old == 0);
    });
  }
}
