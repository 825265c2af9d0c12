struct
#ifndef DEVHDR_AS_HIPRTC
    __attribute__((__may_alias__))
#endif
    hip_bfloat16 {
  unsigned short data;
  enum truncate_t { truncate };

#ifdef DEVHDR_AS_HIPRTC
  __device__
#endif
  hip_bfloat16() = default;
  __device__ explicit hip_bfloat16(float __a)
      : data(__devhdr_bfloat16_nearest(__a)) {}
  __device__ explicit hip_bfloat16(float __a, truncate_t)
      : data(__devhdr_bfloat16_truncated(__a)) {}
  __device__ hip_bfloat16 &operator=(const float &__a) {
    data = __devhdr_bfloat16_nearest(__a);
    return *this;
  }
  __device__ static hip_bfloat16 round_to_bfloat16(float __a) {
    return hip_bfloat16(__a);
  }
  __device__ static hip_bfloat16 round_to_bfloat16(float __a, truncate_t) {
    return hip_bfloat16(__a, truncate);
  }
  __device__ operator float() const {
    return __builtin_bit_cast(float, (unsigned)data << 16);
  }
};
