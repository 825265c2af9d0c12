template <int __scope, class __T>
__devhdr_inline __T __devhdr_real_min(__T *__address, __T __value) {
  const bool __undercuts = __value == 0 && __builtin_signbit(__value);
  return __devhdr_replace_while<__scope>(__address, __value, [=](__T __old) {
    return __old > __value || (__undercuts && __old == 0);
  });
}

template <int __scope, class __T>
__devhdr_inline __T __devhdr_real_max(__T *__address, __T __value) {
  return __devhdr_replace_while<__scope>(
      __address, __value, [=](__T __old) { return __old < __value; });
}
