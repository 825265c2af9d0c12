struct __attribute__((__may_alias__)) __hip_bfloat16_raw {
  unsigned short x;
};
struct alignas(4) __attribute__((__may_alias__)) __hip_bfloat162_raw {
  unsigned short x, y;
};

struct __attribute__((__may_alias__)) __hip_bfloat16 {
  __hip_bfloat16() = default;
  __device__ constexpr __hip_bfloat16(const __hip_bfloat16_raw &__raw)
      : __x(__raw.x) {}
  __device__ __hip_bfloat16 &operator=(const __hip_bfloat16_raw &__raw) {
    __x = __raw.x;
    return *this;
  }
  __device__ volatile __hip_bfloat16 &
  operator=(const __hip_bfloat16_raw &__raw) volatile {
    __x = __raw.x;
    return *this;
  }
  __device__ volatile __hip_bfloat16 &
  operator=(const volatile __hip_bfloat16_raw &__raw) volatile {
    __x = __raw.x;
    return *this;
  }
  __device__ operator __hip_bfloat16_raw() const { return {__x}; }
  __device__ operator __hip_bfloat16_raw() const volatile { return {__x}; }

  __device__ inline __hip_bfloat16(float);
  __device__ inline __hip_bfloat16(double);
#if HIP_VERSION_MAJOR >= 7
  union {
    unsigned short __x;
    __bf16 __value;
  };
  __device__ __hip_bfloat16(__bf16 __a, int, __devhdr_unconverted)
      : __value(__a) {}
  __device__ __hip_bfloat16(__bf16 __a) : __value(__a) {}
  __device__ __hip_bfloat16(short __a) : __value(__a) {}
  __device__ __hip_bfloat16(unsigned short __a) : __value(__a) {}
  __device__ __hip_bfloat16(int __a) : __value(__a) {}
  __device__ __hip_bfloat16(unsigned __a) : __value(__a) {}
  __device__ operator __bf16() const { return __value; }
  __device__ operator float() const { return __value; }
#else
  unsigned short __x;
  __device__ __hip_bfloat16(short __a) : __hip_bfloat16((float)__a) {}
  __device__ __hip_bfloat16(unsigned short __a) : __hip_bfloat16((float)__a) {}
  __device__ __hip_bfloat16(int __a) : __hip_bfloat16((double)__a) {}
  __device__ __hip_bfloat16(unsigned __a) : __hip_bfloat16((double)__a) {}
  __device__ operator float() const {
    return __builtin_bit_cast(float, __x * 0x10000u);
  }
#endif

  __device__ __hip_bfloat16 &operator=(float __a) {
    __x = __hip_bfloat16(__a).__x;
    return *this;
  }
  __device__ __hip_bfloat16 &operator=(double __a) {
    __x = __hip_bfloat16(__a).__x;
    return *this;
  }
  __device__ __hip_bfloat16 &operator=(short __a) {
    __x = __hip_bfloat16(__a).__x;
    return *this;
  }
  __device__ __hip_bfloat16 &operator=(unsigned short __a) {
    __x = __hip_bfloat16(__a).__x;
    return *this;
  }
  __device__ __hip_bfloat16 &operator=(int __a) {
    __x = __hip_bfloat16(__a).__x;
    return *this;
  }
  __device__ __hip_bfloat16 &operator=(unsigned __a) {
    __x = __hip_bfloat16(__a).__x;
    return *this;
  }

  // These are CUDA's alone.
#ifndef DEVHDR_AS_HIPRTC
  __device__ inline __hip_bfloat16(long long);
  __device__ inline __hip_bfloat16(unsigned long long);
  __device__ __hip_bfloat16(long __a) : __hip_bfloat16((long long)__a) {}
  __device__ __hip_bfloat16(unsigned long __a)
      : __hip_bfloat16((unsigned long long)__a) {}
  __device__ __hip_bfloat16 &operator=(long long __a) {
    __x = __hip_bfloat16(__a).__x;
    return *this;
  }
  __device__ __hip_bfloat16 &operator=(unsigned long long __a) {
    __x = __hip_bfloat16(__a).__x;
    return *this;
  }
#endif

  __device__ operator char() const { return operator float(); }
  __device__ operator signed char() const { return operator float(); }
  __device__ operator unsigned char() const { return operator float(); }
  __device__ operator short() const { return operator float(); }
  __device__ operator unsigned short() const { return operator float(); }
  __device__ operator int() const { return operator float(); }
  __device__ operator unsigned() const { return operator float(); }
  __device__ operator long() const { return operator float(); }
  __device__ operator unsigned long() const { return operator float(); }
  __device__ operator long long() const { return operator float(); }
  __device__ operator unsigned long long() const { return operator float(); }
  __device__ constexpr operator bool() const { return __x & 0x7fff; }
};

struct alignas(4) __attribute__((__may_alias__)) __hip_bfloat162 {
#if HIP_VERSION_MAJOR >= 7
  union {
    struct {
      __hip_bfloat16 x, y;
    };
    __bf16_2 __value;
  };
  __device__ __hip_bfloat162(__bf16_2 __a, int, __devhdr_unconverted)
      : __value(__a) {}
  template <class = void>
  __device__ __hip_bfloat162(__bf16_2 __a) : __value(__a) {}
  template <class = void> __device__ __hip_bfloat162 &operator=(__bf16_2 __a) {
    __value = __a;
    return *this;
  }
  __device__ operator __bf16_2() const { return __value; }
#else
  __hip_bfloat16 x, y;
#endif

  __hip_bfloat162() = default;
  __device__ constexpr __hip_bfloat162(const __hip_bfloat16 &__low,
                                       const __hip_bfloat16 &__high)
      : x(__low), y(__high) {}
  // As templates, these leave `pair = {a, b}` to mean two numbers, not their
  // bits.
  template <class = void>
  __device__ __hip_bfloat162(const __hip_bfloat162_raw &__raw) {
    *this = __raw;
  }
  template <class = void>
  __device__ __hip_bfloat162 &operator=(const __hip_bfloat162_raw &__raw) {
    return *this = __builtin_bit_cast(__hip_bfloat162, __raw);
  }
  __device__ operator __hip_bfloat162_raw() const {
    return __builtin_bit_cast(__hip_bfloat162_raw, *this);
  }
  __device__ operator float2() const { return {(float)x, (float)y}; }
};
