// Where the input has the bits that an approximation missed, gives the result
// the right ones.
__devhdr_inline void __devhdr_correct($Single &__result, const $Single &__input,
                                      unsigned short __missed,
                                      unsigned short __right) {
#if __CUDA_ARCH__ >= $ArithmeticSm * 10
  __devhdr_lane_asm(
      "{.reg .pred __hit; setp.eq.$PtxOne __hit, %1, %2;"
      " selp.b16 %0, %3, %0, __hit;}" : "+h"(__result) : "h"(__input),
      "h"(__missed), "h"(__right));
#else
  if (__builtin_bit_cast(unsigned short, __input) == __missed)
    __builtin_memcpy(&__result, &__right, 2);
#endif
}

__devhdr_inline void __devhdr_correct($Pair &__result, const $Pair &__input,
                                      unsigned short __missed,
                                      unsigned short __right) {
#if __CUDA_ARCH__ >= $ArithmeticSm * 10
  auto __lanes = __builtin_bit_cast(__devhdr_two_lanes, __result);
  __devhdr_lane_asm("{.reg .b32 __hit; set.eq.u32.$PtxPair __hit, %1, %2;"
                    " lop3.b32 %0, __hit, %3, %0, 0xca;}" : "+r"(__lanes) : "r"(
                        __builtin_bit_cast(__devhdr_two_lanes, __input)),
                    "r"(__missed * 0x10001u), "r"(__right * 0x10001u));
  __result = __builtin_bit_cast($Pair, __lanes);
#else
  __devhdr_correct(__result.x, __input.x, __missed, __right);
  __devhdr_correct(__result.y, __input.y, __missed, __right);
#endif
}
