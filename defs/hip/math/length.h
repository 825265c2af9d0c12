// Under Clang, libdevice takes the roots of lengths approximately. A power of
// two keeps the squares in range, and changes no digit.
__devhdr_inline float __devhdr_unit(float __longest) {
  return __uint_as_float((__float_as_uint(__longest) & 0x7e000000) | 0x800000);
}
__devhdr_inline float __devhdr_scale(float __longest) {
  return __uint_as_float(0x7f000000 -
                         __float_as_uint(__devhdr_unit(__longest)));
}

// `__squares` is the sum for the other sides, scaled. An infinite side makes
// the length infinite, even beside a NaN.
__devhdr_inline float __devhdr_with_longest(float __squares, float __longest) {
  const float __scaled = __longest * __devhdr_scale(__longest);
  const float __length =
      __builtin_sqrtf(__builtin_fmaf(__scaled, __scaled, __squares)) *
      __devhdr_unit(__longest);
  return __longest == __builtin_inff() ? __longest : __length;
}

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
  const float __scale = __devhdr_scale(__longest);
  // The minima have dropped any NaN.
  float __squares = __total == __total ? -0.f : __total;
  for (int __i = __N; --__i;)
    __squares = __builtin_fmaf(__others[__i] * __scale, __others[__i] * __scale,
                               __squares);
  return __devhdr_with_longest(__squares, __longest);
}

// The same for any number of sides. The longest is added last.
__devhdr_inline float __devhdr_norm(int __count, const float *__sides) {
  float __longest = __builtin_fabsf(__sides[0]);
  for (int __i = 1; __i < __count; ++__i)
    __longest = __builtin_fmaxf(__longest, __builtin_fabsf(__sides[__i]));
  const float __scale = __devhdr_scale(__longest);
  float __squares = 0;
  bool __metLongest = false;
  for (int __i = 0; __i < __count; ++__i) {
    const float __side = __builtin_fabsf(__sides[__i]);
    if (__side == __longest && !__metLongest)
      __metLongest = true;
    else
      __squares = __builtin_fmaf(__side * __scale, __side * __scale, __squares);
  }
  return __devhdr_with_longest(__squares, __longest);
}
