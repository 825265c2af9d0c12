template <class __T, class __U,
          class __R = typename __devhdr_mixed<__T, __U>::__type>
__devhdr_inline __R $Name(__T __x, __U __y, $Last __last) {
  return $Name(__R(__x), __R(__y), __last);
}
