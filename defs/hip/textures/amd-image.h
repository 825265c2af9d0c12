// A handle points to the descriptor that ROCm's library takes. A texture's
// sampler follows it.
__devhdr_inline __devhdr_constant unsigned *__devhdr_image(void *__object) {
  return (__devhdr_constant unsigned *)__object;
}
__devhdr_inline __devhdr_constant unsigned *__devhdr_sampler(void *__object) {
  return __devhdr_image(__object) + 12;
}

// The element that starts at a byte of a row. See the HSA Runtime
// Specification, hsa_ext_image_channel_type_t and
// hsa_ext_image_channel_order_t.
__devhdr_inline int __devhdr_column(void *__object, int __bytes) {
  auto *const __image = __devhdr_image(__object);
  // The log of a channel's size, in two bits for each type. The orders R, RG
  // and RGBA are 1, 3 and 8.
  const int __size =
      0x99240044u >> 2 * __ockl_image_channel_data_type_1D(__image) & 3;
  return __bytes >> (__size + __ockl_image_channel_order_1D(__image) / 3);
}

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
