template <class __T, class __U,
          class __R = typename __devhdr_mixed<__T, __U>::__type>
__devhdr_inline __R pow(__T __x, __U __y) {
  return __is_same(decltype(+__y), int) ? pow(__R(__x), int(__y))
                                        : pow(__R(__x), __R(__y));
}
