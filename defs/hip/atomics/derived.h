// As an addition, since PCIe and PTX have no subtraction.
template <int __scope, class __T>
__devhdr_inline __T __devhdr_atomic_sub(__T *__address, __T __value) {
  if constexpr (__is_floating_point(__T))
    return __devhdr_atomic_add<__scope>(__address, -__value);
  else
    return __devhdr_atomic_add<__scope>(__address, __T(0ull - __value));
}

// Stores the value for as long as `__yields` holds of the old one. Unlike fmin
// and fmax, that leaves a NaN where it is.
template <int __scope, class __T, class __Test>
__devhdr_inline __T __devhdr_replace_while(__T *__address, __T __value,
                                           __Test __yields) {
  __T __old;
  __scoped_atomic_load(__address, &__old, __ATOMIC_RELAXED, __scope);
  for (bool __stored = false; !__stored && __yields(__old);)
    __stored = __scoped_atomic_compare_exchange(__address, &__old, &__value,
                                                false, __ATOMIC_RELAXED,
                                                __ATOMIC_RELAXED, __scope);
  return __old;
}
