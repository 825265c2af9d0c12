// The instructions call the formats with 4 and 5 bits of exponent fp8 and bf8.
// Of which family depends on the processor.
__devhdr_inline bool __devhdr_converts_fp8(__devhdr_fp8_format __format) {
  return HIP_FP8_CVT_FAST_PATH && __format.__isFnuz == HIP_FP8_TYPE_FNUZ;
}

// The instructions do not saturate.
__devhdr_inline float __devhdr_within_fp8(float __a,
                                          __hip_saturation_t __saturation,
                                          __devhdr_fp8_format __format) {
  const float __largest = __format.__normal(__format.__largest);
  const bool __isFinite =
      (__builtin_bit_cast(unsigned, __a) & 0x7f800000) != 0x7f800000;
  return __saturation == __HIP_SATFINITE && __isFinite
             ? __builtin_amdgcn_fmed3f(__a, __largest, -__largest)
             : __a;
}

__devhdr_inline unsigned char __devhdr_to_fp8(float __a,
                                              __hip_saturation_t __saturation,
                                              __devhdr_fp8_format __format) {
#if HIP_FP8_CVT_FAST_PATH
  if (__devhdr_converts_fp8(__format)) {
    __a = __devhdr_within_fp8(__a, __saturation, __format);
    return __format.__fraction == 3
               ? __builtin_amdgcn_cvt_pk_fp8_f32(__a, __a, 0, false)
               : __builtin_amdgcn_cvt_pk_bf8_f32(__a, __a, 0, false);
  }
#endif
  return __devhdr_encode_fp8(__a, __saturation, __format);
}

__devhdr_inline unsigned short
__devhdr_to_fp8x2(float __low, float __high, __hip_saturation_t __saturation,
                  __devhdr_fp8_format __format) {
#if HIP_FP8_CVT_FAST_PATH
  if (__devhdr_converts_fp8(__format)) {
    // ROCm forgets this.
#ifndef DEVHDR_AS_HIPRTC
    __low = __devhdr_within_fp8(__low, __saturation, __format);
    __high = __devhdr_within_fp8(__high, __saturation, __format);
#endif
    return __format.__fraction == 3
               ? __builtin_amdgcn_cvt_pk_fp8_f32(__low, __high, 0, false)
               : __builtin_amdgcn_cvt_pk_bf8_f32(__low, __high, 0, false);
  }
#endif
  return __devhdr_encode_fp8x2(__low, __high, __saturation, __format);
}

__devhdr_inline float __devhdr_from_fp8(unsigned char __a,
                                        __devhdr_fp8_format __format) {
#if HIP_FP8_CVT_FAST_PATH
  if (__devhdr_converts_fp8(__format))
    return __format.__fraction == 3 ? __builtin_amdgcn_cvt_f32_fp8(__a, 0)
                                    : __builtin_amdgcn_cvt_f32_bf8(__a, 0);
#endif
  return __devhdr_decode_fp8(__a, __format);
}

__devhdr_inline float2 __devhdr_from_fp8x2(unsigned short __a,
                                           __devhdr_fp8_format __format) {
#if HIP_FP8_CVT_FAST_PATH
  if (__devhdr_converts_fp8(__format)) {
    const auto __both = __format.__fraction == 3
                            ? __builtin_amdgcn_cvt_pk_f32_fp8(__a, false)
                            : __builtin_amdgcn_cvt_pk_f32_bf8(__a, false);
    return {__both[0], __both[1]};
  }
#endif
  return {__devhdr_decode_fp8(__a, __format),
          __devhdr_decode_fp8(__a >> 8, __format)};
}
