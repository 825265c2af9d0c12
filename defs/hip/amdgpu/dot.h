// The dot product of the fields of two words, for a processor with no such
// instruction. ROCm's library takes some of those for ones that have it.
template <int __bits, class __Word>
__devhdr_inline __Word __devhdr_dot(__Word __a, __Word __b, __Word __addend,
                                    bool __saturates) {
  long long __sum = __addend;
#pragma unroll
  for (int __above = 0; __above < 32; __above += __bits) {
    const long long __x = __Word(unsigned(__a) << __above) >> (32 - __bits);
    __sum += __x * (__Word(unsigned(__b) << __above) >> (32 - __bits));
  }
  constexpr __Word __most = ~0u >> __is_signed(__Word), __least = ~__most;
  if (__saturates && (__sum < __least || __sum > __most))
    return __sum < __least ? __least : __most;
  return __sum;
}
