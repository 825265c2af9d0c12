struct __devhdr_fp8_format {
  bool __isFnuz;
  // The bits after the point, the exponent of 1, and the largest finite code.
  int __fraction, __bias;
  unsigned __largest;

  __device__ constexpr __devhdr_fp8_format(__hip_fp8_interpretation_t __name)
      : __isFnuz(__name >= __HIP_E4M3_FNUZ), __fraction(__name % 2 ? 2 : 3),
        __bias((__name % 2 ? 15 : 7) + __isFnuz),
        __largest(__isFnuz     ? 0x7f
                  : __name % 2 ? 0x7b
                               : 0x7e) {}

  __device__ float __twoTo(int __exponent) const {
    return __builtin_bit_cast(float, (127 + __exponent) << 23);
  }
  // The value of the code 1 is 2 to the power of this.
  __device__ int __least() const { return 1 - __bias - __fraction; }
  // The float of a code that has no sign and is not subnormal.
  __device__ float __normal(unsigned __code) const {
    return __builtin_bit_cast(float, (__code << (23 - __fraction)) +
                                         ((127 - __bias) << 23));
  }
};

// Rounds a float or a double to the nearest, but whatever is beyond the largest
// overflows. An infinity never saturates.
template <class __Real>
__devhdr_inline unsigned char
__devhdr_encode_fp8(__Real __a, __hip_saturation_t __saturation,
                    __devhdr_fp8_format __format) {
  typedef decltype(__builtin_choose_expr(sizeof __a == 4, 0u, 0ull)) __Bits;
  constexpr int __fraction = sizeof __a == 4 ? 23 : 52,
                __bias = sizeof __a == 4 ? 127 : 1023;
  constexpr __Bits __infinity = __Bits(2 * __bias + 1) << __fraction;
  const __Bits __bits = __builtin_bit_cast(__Bits, __a) << 1 >> 1;
  const unsigned __sign = __builtin_bit_cast(__Bits, __a) == __bits ? 0 : 0x80;

  const int __dropped = __fraction - __format.__fraction;
  const __Bits __zero = __Bits(__bias - __format.__bias) << __fraction;
  if (__bits > __zero + (__Bits(__format.__largest) << __dropped)) {
    if (__saturation == __HIP_SATFINITE && __bits < __infinity)
      return __sign | __format.__largest;
    // The code after the largest is the infinity, if there is one.
    return __format.__isFnuz
               ? 0x80
               : __sign | (__bits > __infinity ? 0x7f : __format.__largest + 1);
  }

  const __Bits __increment =
      (__Bits(1) << (__dropped - 1)) - 1 + (__bits >> __dropped & 1);
  const __Real __steps = __builtin_bit_cast(__Real, __bits) *
                         __format.__twoTo(-__format.__least());
  const unsigned __code =
      __bits < __zero + (__Bits(1) << __fraction)
          ? unsigned(__builtin_elementwise_roundeven(__steps))
          : unsigned((__bits - __zero + __increment) >> __dropped);
  return __format.__isFnuz && __code == 0 ? 0 : __sign | __code;
}

template <class __Real>
__devhdr_inline unsigned short
__devhdr_encode_fp8x2(__Real __low, __Real __high,
                      __hip_saturation_t __saturation,
                      __devhdr_fp8_format __format) {
  return __devhdr_encode_fp8(__low, __saturation, __format) |
         __devhdr_encode_fp8(__high, __saturation, __format) << 8;
}

__devhdr_inline float __devhdr_decode_fp8(unsigned char __a,
                                          __devhdr_fp8_format __format) {
  const unsigned __code = __a & 0x7f;
  const float __finite = __code >> __format.__fraction
                             ? __format.__normal(__code)
                             : __code * __format.__twoTo(__format.__least());
  const bool __isFinite =
      __format.__isFnuz ? __a != 0x80 : __code <= __format.__largest;
  const unsigned __bits = __isFinite ? __builtin_bit_cast(unsigned, __finite)
                          : __code == 0x7c ? 0x7f800000
                                           : 0x7fc00000;
  return __builtin_bit_cast(float, __bits | (__a & 0x80u) << 24);
}

// Some of HIP's conversions read E5M2's infinity as its largest number.
__devhdr_inline unsigned char
__devhdr_finite_fp8(unsigned char __a, __hip_fp8_interpretation_t __format) {
  return __a - (__format == __HIP_E5M2 && (__a & 0x7f) == 0x7c);
}

// ROCm's quad of two pairs has them the wrong way round.
__devhdr_inline unsigned __devhdr_join_fp8x2(unsigned __low, unsigned __high) {
#ifdef DEVHDR_AS_HIPRTC
  return __high | __low << 16;
#else
  return __low | __high << 16;
#endif
}
