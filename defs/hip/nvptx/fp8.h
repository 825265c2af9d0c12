// The instructions take the OCP formats. On sm_89 they need a newer PTX than
// the processor does.
#if __CUDA_ARCH__ >= 900 ||                                                    \
    __CUDA_ARCH__ == 890 && __has_builtin(__nvvm_ff_to_e4m3x2_rn)
#define __devhdr_converts_fp8 1
#else
#define __devhdr_converts_fp8 0
#endif

__devhdr_inline unsigned short
__devhdr_to_fp8x2(float __low, float __high, __hip_saturation_t __saturation,
                  __devhdr_fp8_format __format) {
#if __devhdr_converts_fp8
  // They always saturate, even an infinity.
  if (!__format.__isFnuz && __saturation == __HIP_SATFINITE &&
      __builtin_isfinite(__low) && __builtin_isfinite(__high)) {
    unsigned short __both;
    if (__format.__fraction == 3) {
      __devhdr_lane_asm("cvt.rn.satfinite.e4m3x2.f32 %0, %1, %2;" : "=h"(
                            __both) : "f"(__high),
                        "f"(__low));
    } else {
      __devhdr_lane_asm("cvt.rn.satfinite.e5m2x2.f32 %0, %1, %2;" : "=h"(
                            __both) : "f"(__high),
                        "f"(__low));
    }
    return __both;
  }
#endif
  return __devhdr_encode_fp8x2(__low, __high, __saturation, __format);
}

__devhdr_inline unsigned char __devhdr_to_fp8(float __a,
                                              __hip_saturation_t __saturation,
                                              __devhdr_fp8_format __format) {
  return __devhdr_to_fp8x2(__a, 0, __saturation, __format);
}

__devhdr_inline float2 __devhdr_from_fp8x2(unsigned short __a,
                                           __devhdr_fp8_format __format) {
#if __devhdr_converts_fp8
  if (!__format.__isFnuz) {
    __devhdr_two_lanes __both;
    if (__format.__fraction == 3) {
      __devhdr_lane_asm(
          "cvt.rn.f16x2.e4m3x2 %0, %1;" : "=r"(__both) : "h"(__a));
    } else {
      __devhdr_lane_asm(
          "cvt.rn.f16x2.e5m2x2 %0, %1;" : "=r"(__both) : "h"(__a));
    }
    return __half22float2(__builtin_bit_cast(__half2, __both));
  }
#endif
  return {__devhdr_decode_fp8(__a, __format),
          __devhdr_decode_fp8(__a >> 8, __format)};
}

__devhdr_inline float __devhdr_from_fp8(unsigned char __a,
                                        __devhdr_fp8_format __format) {
  return __devhdr_from_fp8x2(__a, __format).x;
}
