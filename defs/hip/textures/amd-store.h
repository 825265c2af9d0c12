// A signed channel is extended to fill its word.
template <class __T>
__devhdr_inline __devhdr_float4 __devhdr_from_texel(__T __texel) {
  typedef typename __devhdr_texel<__T>::__channel __channel;
  __channel __channels[4] = {};
  __builtin_memcpy(__channels, &__texel, sizeof __texel);
  __devhdr_float4 __words;
  for (int __i = 0; __i < 4; ++__i)
    __words[__i] = __is_integral(__channel)
                       ? __builtin_bit_cast(float, (int)__channels[__i])
                       : (float)__channels[__i];
  return __words;
}
