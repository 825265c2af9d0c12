template <class __T, class __U, class __V,
          class __R = typename __devhdr_mixed<__T, __U, __V>::__type>
__devhdr_inline $Result $Name(__T __x, __U __y, __V __z) {
  return $Name(__R(__x), __R(__y), __R(__z));
}
