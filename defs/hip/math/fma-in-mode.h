__devhdr_inline double fma(double __x, double __y, double __z,
                           cudaRoundMode __mode) {
  return __mode == cudaRoundZero     ? __fma_rz(__x, __y, __z)
         : __mode == cudaRoundPosInf ? __fma_ru(__x, __y, __z)
         : __mode == cudaRoundMinInf ? __fma_rd(__x, __y, __z)
                                     : __fma_rn(__x, __y, __z);
}
