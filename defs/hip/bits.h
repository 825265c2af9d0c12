template <class __T>
__devhdr_inline unsigned long long __devhdr_bits(__T __value) {
  static_assert(sizeof __value <= 8,
                "__match_any and __match_all take values of up to 64 bits");
  unsigned long long __bits = 0;
  __builtin_memcpy(&__bits, &__value, sizeof __value);
  return __bits;
}
