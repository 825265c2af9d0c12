template <class __T, class __R = typename __devhdr_real<__T>::__type>
__devhdr_inline __R $Name(__T __x, $Last __last) {
  return $Name(__R(__x), __last);
}
