template <class __T>
__devhdr_inline unsigned long long __devhdr_bits(__T __value) {
  static_assert((__devhdr_is_number<__T> || __is_same(__T, long double)) &&
                    sizeof __value >= 4,
                "__match_any and __match_all take numbers of 32 or 64 bits");
  typedef typename __devhdr_word<sizeof __value>::__type __Word;
  return __builtin_bit_cast(__Word, __value);
}
