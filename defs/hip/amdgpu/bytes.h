// The low word of two, shifted right by up to 31 bits.
__devhdr_inline unsigned __devhdr_align_bits(unsigned __high, unsigned __low,
                                             unsigned __shift) {
#ifdef __SPIRV__
  return ((unsigned long long)__high << 32 | __low) >> __shift % 32;
#else
  return __builtin_amdgcn_alignbit(__high, __low, __shift);
#endif
}

// Four of the eight bytes, with a selector in each four bits.
__devhdr_inline unsigned __devhdr_pick_bytes(unsigned __low, unsigned __high,
                                             unsigned __selectors) {
#if __has_builtin(__builtin_amdgcn_perm) && !defined(__SPIRV__)
  return __builtin_amdgcn_perm(__high, __low,
                               (__selectors & 7) | (__selectors & 0x70) << 4 |
                                   (__selectors & 0x700) << 8 |
                                   (__selectors & 0x7000) << 12);
#else
  const unsigned long long __both = (unsigned long long)__high << 32 | __low;
  unsigned __bytes = 0;
  for (int __i = 0; __i < 4; ++__i)
    __bytes |= (__both >> (__selectors >> 4 * __i & 7) * 8 & 255) << 8 * __i;
  return __bytes;
#endif
}
