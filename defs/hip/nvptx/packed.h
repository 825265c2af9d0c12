// Since sm_70 the assembler expands most of PTX's video instructions at length.
// These work on all `__count` elements at once, through the high bit of each.
template <int __count> struct __devhdr_packed {
  static constexpr unsigned __high = __count == 2 ? 0x80008000 : 0x80808080;

  // All ones, or just 1, in each element whose high bit is set.
  __devhdr_inline unsigned __spread(unsigned __a) {
    return __nvvm_prmt(__a, 0, __count == 2 ? 0xbb99 : 0xba98);
  }
  __devhdr_inline unsigned __flags(unsigned __a) {
    return (__a & __high) >> (32 / __count - 1);
  }

  __devhdr_inline unsigned __differs(unsigned __a, unsigned __b) {
    return (((__a ^ __b) & ~__high) + ~__high) | (__a ^ __b);
  }
  // Where the high bits are alike, the others decide.
  __devhdr_inline unsigned __less(bool __isSigned, unsigned __a, unsigned __b) {
    const unsigned __borrows = ~((__a | __high) - (__b & ~__high));
    return ((__a ^ __b) & (__isSigned ? __a : __b)) |
           (~(__a ^ __b) & __borrows);
  }

  // `__a` where the high bit of `__test` is set, and `__b` elsewhere.
  __devhdr_inline unsigned __choose(unsigned __test, unsigned __a,
                                    unsigned __b) {
    return __b ^ ((__a ^ __b) & __spread(__test));
  }
  // `__result`, or on overflow the limit that has the sign of `__a`.
  __devhdr_inline unsigned __saturate(unsigned __overflows, unsigned __a,
                                      unsigned __result) {
    return __choose(__overflows, __spread(__a) ^ ~__high, __result);
  }
};
