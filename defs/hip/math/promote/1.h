template <class __T, class __R = typename __devhdr_real<__T>::__type>
__devhdr_inline $Result $Name(__T __x) {
  return $Name(__R(__x));
}
