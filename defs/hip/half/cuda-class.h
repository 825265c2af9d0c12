struct __attribute__((__may_alias__)) $Class_raw {
  unsigned short x;
};
struct alignas(4) __attribute__((__may_alias__)) $Class2_raw {
  unsigned short x, y;
};

struct __attribute__((__may_alias__)) $Class {
  $Class() = default;
  __device__ constexpr $Class(const $Class_raw &__raw) : __x(__raw.x) {}
  __device__ $Class &operator=(const $Class_raw &__raw) {
    __x = __raw.x;
    return *this;
  }
  __device__ volatile $Class &operator=(const $Class_raw &__raw) volatile {
    __x = __raw.x;
    return *this;
  }
  __device__ volatile $Class &
  operator=(const volatile $Class_raw &__raw) volatile {
    __x = __raw.x;
    return *this;
  }
  __device__ operator $Class_raw() const { return {__x}; }
  __device__ operator $Class_raw() const volatile { return {__x}; }

#ifndef $NoConversions
  __device__ inline $Class(float);
  __device__ inline $Class(double);
  __device__ inline $Class(short);
  __device__ inline $Class(unsigned short);
  __device__ inline $Class(int);
  __device__ inline $Class(unsigned);
  __device__ inline $Class(long);
  __device__ inline $Class(unsigned long);
  __device__ inline $Class(long long);
  __device__ inline $Class(unsigned long long);
  __device__ inline explicit $Class($Other);

  // With none for long, assigning one is ambiguous.
  __device__ inline $Class &operator=(float);
  __device__ inline $Class &operator=(double);
  __device__ inline $Class &operator=(short);
  __device__ inline $Class &operator=(unsigned short);
  __device__ inline $Class &operator=(int);
  __device__ inline $Class &operator=(unsigned);
  __device__ inline $Class &operator=(long long);
  __device__ inline $Class &operator=(unsigned long long);

  __device__ inline operator float() const;
  __device__ inline operator char() const;
  __device__ inline operator signed char() const;
  __device__ inline operator unsigned char() const;
  __device__ inline operator short() const;
  __device__ inline operator unsigned short() const;
  __device__ inline operator int() const;
  __device__ inline operator unsigned() const;
  __device__ inline operator long() const;
  __device__ inline operator unsigned long() const;
  __device__ inline operator long long() const;
  __device__ inline operator unsigned long long() const;
  __device__ constexpr operator bool() const { return __x & 0x7fff; }
#endif

protected:
  unsigned short __x;
};

struct alignas(4) __attribute__((__may_alias__)) $Class2 {
  $Class x, y;

  $Class2() = default;
  __device__ constexpr $Class2(const $Class &__low, const $Class &__high)
      : x(__low), y(__high) {}
  // As templates, these leave `pair = {a, b}` to mean two numbers, not their
  // bits.
  template <class = void> __device__ $Class2(const $Class2_raw &__raw) {
    *this = __raw;
  }
  template <class = void>
  __device__ $Class2 &operator=(const $Class2_raw &__raw) {
    return *this = __builtin_bit_cast($Class2, __raw);
  }
  __device__ operator $Class2_raw() const {
    return __builtin_bit_cast($Class2_raw, *this);
  }
};
