// The bit at which `__offset` set ones have been seen, going up or down from
// `__base`; or -1.
__devhdr_inline int __devhdr_nth_set(unsigned long long __ones, unsigned __base,
                                     int __offset) {
  const bool __down = __offset < 0;
  __ones = __down ? __builtin_bitreverse64(__ones << (63 - __base))
                  : __ones >> __base;
  if (__offset == 0)
    __ones &= 1;
  for (unsigned __left = __down ? 0u - __offset : __offset;
       __left > 1 && __ones != 0; --__left)
    __ones &= __ones - 1;
  if (__ones == 0)
    return -1;
  return __down ? __base - __builtin_ctzll(__ones)
                : __base + __builtin_ctzll(__ones);
}
