// The hardware gives each channel in the low bits of one of four words.
template <class __T, class __Words>
__devhdr_inline __T __devhdr_to_texel(const __Words &__words) {
  typedef typename __devhdr_texel<__T>::__channel __channel;
  constexpr int __size = sizeof(__channel), __count = sizeof(__T) / __size;
  static_assert((__is_integral(__channel) || __is_same(__channel, float)) &&
                    __size <= 4 && __count != 3,
                "a texel is 1, 2 or 4 of char, short, int or float");
  __T __texel;
  for (int __i = 0; __i < __count; ++__i) {
    const auto __word = __words[__i];
    __builtin_memcpy((char *)&__texel + __i * __size, &__word, __size);
  }
  return __texel;
}
