// Shuffles a value of any type, 32 bits at a time. It may be unset, so it is
// only ever copied as bytes.
template <int __shuffle(__devhdr_lanes, int, int, int), class __T>
__devhdr_inline __remove_cv(__T)
__devhdr_each_word(__devhdr_lanes __lanes, const __T &__value, int __operand,
                   int __width) {
  int __words[(sizeof(__T) + 3) / 4] = {};
  __builtin_memcpy(__words, (const void *)&__value, sizeof(__T));
#pragma unroll
  for (unsigned __i = 0; __i < sizeof __words / 4; ++__i)
    __words[__i] = __shuffle(__lanes, __words[__i], __operand, __width);
  alignas(__T) char __bytes[sizeof(__T)];
  __builtin_memcpy(__bytes, __words, sizeof(__T));
  return *(__remove_cv(__T) *)__bytes;
}
