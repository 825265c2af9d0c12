// Where the input has the bits that an approximation missed, gives the result
// the right ones.
__devhdr_inline void __devhdr_correct($Single &__result, $Single __input,
                                      unsigned short __missed,
                                      unsigned short __right) {
  if ($ToBits(__input) == __missed)
    __result = $FromBits(__right);
}

__devhdr_inline void __devhdr_correct($Pair &__result, $Pair __input,
                                      unsigned short __missed,
                                      unsigned short __right) {
#if __CUDA_ARCH__ >= $ArithmeticSm * 10
  __asm__("{.reg .b32 __hit; set.eq.u32.$PtxPair __hit, %1, %2;"
          " lop3.b32 %0, __hit, %3, %0, 0xca;}"
          : "+r"(__result)
          : "r"(__input), "r"(__missed * 0x10001u), "r"(__right * 0x10001u));
#else
  __devhdr_correct(__result.x, __input.x, __missed, __right);
  __devhdr_correct(__result.y, __input.y, __missed, __right);
#endif
}
