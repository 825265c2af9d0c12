template <int, class __T>
__devhdr_inline __T __devhdr_real_$Name(__T *__address, __T __value) {
  return $Unsafe(__address, __value);
}
