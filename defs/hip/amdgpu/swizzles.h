template <int __pattern>
__devhdr_inline unsigned
__hip_ds_swizzle_N(__attribute__((__maybe_undef__)) unsigned __value) {
  return __builtin_amdgcn_ds_swizzle(__value, __pattern);
}

template <int __pattern>
__devhdr_inline float
__hip_ds_swizzlef_N(__attribute__((__maybe_undef__)) float __value) {
  return __builtin_bit_cast(float, __hip_ds_swizzle_N<__pattern>(
                                       __builtin_bit_cast(unsigned, __value)));
}

#ifndef __SPIRV__
template <int __control, int __rows, int __banks, bool __zeroes>
__devhdr_inline int
__hip_move_dpp_N(__attribute__((__maybe_undef__)) int __value) {
  return __builtin_amdgcn_mov_dpp(__value, __control, __rows, __banks,
                                  __zeroes);
}
#endif
