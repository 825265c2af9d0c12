struct __attribute__((__may_alias__)) __hip_fp8_$Format {
  __hip_fp8_storage_t __x;
  static constexpr __hip_saturation_t __default_saturation = __HIP_SATFINITE;
  static constexpr __hip_fp8_interpretation_t __default_interpret =
      $Interpretation;
  static constexpr unsigned __we = $ExponentBits, __wm = $FractionBits;

  __hip_fp8_$Format() = default;
  __device__ __hip_fp8_$Format(float __a)
      : __x(__devhdr_to_fp8(__a, __HIP_SATFINITE, $Interpretation)) {}
  __device__ __hip_fp8_$Format(double __a)
      : __x(__devhdr_encode_fp8(__a, __HIP_SATFINITE, $Interpretation)) {}
  __device__ __hip_fp8_$Format(__half __a)
      : __hip_fp8_$Format(__devhdr_widen(__a)) {}
  __device__ __hip_fp8_$Format(__hip_bfloat16 __a)
      : __hip_fp8_$Format(__devhdr_widen(__a)) {}
  __device__ __hip_fp8_$Format(short __a) : __hip_fp8_$Format((float)__a) {}
  __device__ __hip_fp8_$Format(unsigned short __a)
      : __hip_fp8_$Format((float)__a) {}
  __device__ __hip_fp8_$Format(int __a) : __hip_fp8_$Format((float)__a) {}
  __device__ __hip_fp8_$Format(unsigned __a) : __hip_fp8_$Format((float)__a) {}
  __device__ __hip_fp8_$Format(long __a) : __hip_fp8_$Format((float)__a) {}
  __device__ __hip_fp8_$Format(unsigned long __a)
      : __hip_fp8_$Format((float)__a) {}

  __device__ operator float() const {
    return __devhdr_from_fp8(__x, $Interpretation);
  }
  __device__ operator double() const {
    return __devhdr_from_fp8(__devhdr_finite_fp8(__x, $Interpretation),
                             $Interpretation);
  }
  __device__ operator __half() const {
    return __hip_cvt_fp8_to_halfraw(__x, $Interpretation);
  }
  __device__ operator __hip_bfloat16() const {
    return __float2bfloat16(operator float());
  }
  __device__ operator bool() const {
    return __x & (__devhdr_fp8_format($Interpretation).__isFnuz ? 0xff : 0x7f);
  }
  __device__ operator char() const {
    return __devhdr_clamped<char>(operator float());
  }
  __device__ operator signed char() const {
    return __devhdr_clamped<signed char>(operator float());
  }
  __device__ operator unsigned char() const {
    return __devhdr_clamped<unsigned char>(operator float());
  }
  __device__ operator short() const {
    return __devhdr_clamped<short>(operator float());
  }
  __device__ operator unsigned short() const {
    return __devhdr_clamped<unsigned short>(operator float());
  }
  __device__ operator int() const {
    return __devhdr_clamped<int>(operator float());
  }
  __device__ operator unsigned() const {
    return __devhdr_clamped<unsigned>(operator float());
  }
  __device__ operator long() const {
    return __devhdr_clamped<long>(operator float());
  }
  __device__ operator unsigned long() const {
    return __devhdr_clamped<unsigned long>(operator float());
  }
  __device__ operator long long() const {
    return __devhdr_clamped<long long>(operator float());
  }
  __device__ operator unsigned long long() const {
    return __devhdr_clamped<unsigned long long>(operator float());
  }
};

struct __attribute__((__may_alias__)) __hip_fp8x2_$Format {
  __hip_fp8x2_storage_t __x;
  static constexpr __hip_saturation_t __default_saturation = __HIP_SATFINITE;
  static constexpr __hip_fp8_interpretation_t __default_interpret =
      $Interpretation;
  static constexpr unsigned __we = $ExponentBits, __wm = $FractionBits;

  __hip_fp8x2_$Format() = default;
  __device__ __hip_fp8x2_$Format(float2 __a)
      : __x(__hip_cvt_float2_to_fp8x2(__a, __HIP_SATFINITE, $Interpretation)) {}
  __device__ __hip_fp8x2_$Format(double2 __a)
      : __x(__hip_cvt_double2_to_fp8x2(__a, __HIP_SATFINITE, $Interpretation)) {
  }
  __device__ __hip_fp8x2_$Format(__half2 __a)
      : __hip_fp8x2_$Format(__half22float2(__a)) {}
  __device__ __hip_fp8x2_$Format(__hip_bfloat162 __a)
      : __hip_fp8x2_$Format(__bfloat1622float2(__a)) {}

  __device__ operator __half2() const {
    return __hip_cvt_fp8x2_to_halfraw2(__x, $Interpretation);
  }
  __device__ operator float2() const {
    const unsigned short __finite =
        __devhdr_finite_fp8(__x, $Interpretation) |
        __devhdr_finite_fp8(__x >> 8, $Interpretation) << 8;
    return __devhdr_from_fp8x2(HIP_FP8_CVT_FAST_PATH ? __x : __finite,
                               $Interpretation);
  }
};

struct __attribute__((__may_alias__)) __hip_fp8x4_$Format {
  __hip_fp8x4_storage_t __x;
  static constexpr __hip_saturation_t __default_saturation = __HIP_SATFINITE;
  static constexpr __hip_fp8_interpretation_t __default_interpret =
      $Interpretation;
  static constexpr unsigned __we = $ExponentBits, __wm = $FractionBits;

  __hip_fp8x4_$Format() = default;
  __device__ __hip_fp8x4_$Format(float4 __a)
      : __x(__join(__a.x, __a.y, __a.z, __a.w)) {}
  __device__ __hip_fp8x4_$Format(double4 __a)
      : __x(__join(__a.x, __a.y, __a.z, __a.w)) {}
  __device__ __hip_fp8x4_$Format(__half2 __low, __half2 __high)
      : __x(__devhdr_join_fp8x2(__Pair(__low).__x, __Pair(__high).__x)) {}
  __device__ __hip_fp8x4_$Format(__hip_bfloat162 __low, __hip_bfloat162 __high)
      : __x(__devhdr_join_fp8x2(__Pair(__low).__x, __Pair(__high).__x)) {}

  __device__ operator float4() const {
    const float2 __low = __builtin_bit_cast(__Pair, (unsigned short)__x),
                 __high =
                     __builtin_bit_cast(__Pair, (unsigned short)(__x >> 16));
    return {__low.x, __low.y, __high.x, __high.y};
  }

private:
  typedef __hip_fp8_$Format __One;
  typedef __hip_fp8x2_$Format __Pair;

  template <class __Real>
  __device__ static unsigned __join(__Real __a, __Real __b, __Real __c,
                                    __Real __d) {
    return __One(__a).__x | __One(__b).__x << 8 | __One(__c).__x << 16 |
           (unsigned)__One(__d).__x << 24;
  }
};
