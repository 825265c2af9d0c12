// Under Clang, libdevice takes these roots approximately.
template <int __N>
__devhdr_inline float __devhdr_length(const float (&__sides)[__N]) {
  float __longest = __builtin_fabsf(__sides[0]), __total = __longest,
        __others[__N];
  for (int __i = 1; __i < __N; ++__i) {
    const float __side = __builtin_fabsf(__sides[__i]);
    __others[__i] = __builtin_fminf(__longest, __side);
    __longest = __builtin_fmaxf(__longest, __side);
    __total += __side;
  }
  __others[0] = __longest;
  // A power of two keeps the squares in range, and changes no digit.
  const float __scale = __longest > 0x1p30f    ? 0x1p-80f
                        : __longest < 0x1p-30f ? 0x1p90f
                                               : 1;
  const float __unscale = __longest > 0x1p30f    ? 0x1p80f
                          : __longest < 0x1p-30f ? 0x1p-90f
                                                 : 1;
  float __squares = -0.f;
  for (int __i = __N; __i--;)
    __squares = __builtin_fmaf(__others[__i] * __scale, __others[__i] * __scale,
                               __squares);
  const float __length = __builtin_sqrtf(__squares) * __unscale;
  return __total == __total || __longest == __builtin_inff() ? __length
                                                             : __total;
}
