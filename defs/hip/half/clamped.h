// The integer nearest to a number that is beyond its range.
template <class __Integer>
__devhdr_inline __Integer __devhdr_clamped(float __a, __Integer __ofNaN = 0) {
  constexpr __Integer __most = ~0ull >> (64 - 8 * sizeof(__Integer) +
                                         __is_signed(__Integer)),
                      __least = ~__most;
  return __a != __a       ? __ofNaN
         : __a <= __least ? __least
         : __a >= __most  ? __most
                          : __Integer(__a);
}
