__devhdr_inline double fma(double __x, double __y, double __z,
                           cudaRoundMode __mode) {
  return __mode == cudaRoundZero     ? __nv_fma_rz(__x, __y, __z)
         : __mode == cudaRoundPosInf ? __nv_fma_ru(__x, __y, __z)
         : __mode == cudaRoundMinInf ? __nv_fma_rd(__x, __y, __z)
                                     : __nv_fma_rn(__x, __y, __z);
}
