// As fmin and fmax do, it drops a NaN.
template <int __scope, class __T>
__devhdr_inline __T __devhdr_real_$Name(__T *__address, __T __value) {
  __devhdr_any_memory {
    return __scoped_atomic_fetch_$Name(__address, __value, __ATOMIC_RELAXED,
                                       __scope);
  }
}
