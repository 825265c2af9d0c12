template <class __T>
using __devhdr_if_number = __devhdr_only_if<
#ifdef DEVHDR_AS_HIPRTC
    __devhdr_is_number<__T> || __is_same(__T, _Float16) ||
    __is_same(__T, long double)
#else
    __is_integral(__T) || (__is_floating_point(__T) && !__is_same(__T, __bf16))
#endif
    >;

// Ends the arguments of a constructor that takes a number as it is. Clang finds
// that one by their count alone. hipRTC takes no three numbers.
#ifdef DEVHDR_AS_HIPRTC
enum __devhdr_unconverted { __devhdr_as_is };
#else
#define __devhdr_unconverted int
#define __devhdr_as_is 0
#endif

struct __half_raw {
  union {
    _Float16 data;
    unsigned short x;
  };
};

struct __attribute__((__may_alias__)) __half {
#ifdef DEVHDR_AS_HIPRTC
  // It is then passed as an integer, which changes the order of some
  // instructions.
  union {
    _Float16 __value;
    unsigned short __bits;
  };
  __device__ __half() = default;
  __device__ __half(const __half &) = default;
  __half &operator=(const __half &) = default;
#else
  _Float16 __value;
  __half() = default;
  __device__ volatile __half &
  operator=(const volatile __half_raw &__raw) volatile {
    __value = __raw.data;
    return *this;
  }
#endif

  __device__ __half(_Float16 __a, int, __devhdr_unconverted) : __value(__a) {}
#if HIP_VERSION_MAJOR >= 7 || !defined(DEVHDR_AS_HIPRTC)
  constexpr
#endif
      __device__ __half(const __half_raw &__raw)
      : __value(__raw.data) {
  }
  __device__ __half &operator=(const __half_raw &__raw) {
    __value = __raw.data;
    return *this;
  }
  __device__ volatile __half &operator=(const __half_raw &__raw) volatile {
    __value = __raw.data;
    return *this;
  }
  __device__ operator __half_raw() const { return {{__value}}; }
  __device__ operator __half_raw() const volatile { return {{__value}}; }

#ifndef __HIP_NO_HALF_CONVERSIONS__
  __device__ __half(_Float16 __a) : __value(__a) {}
  template <class __T, __devhdr_if_number<__T> = 0>
  __device__ __half(__T __a) : __value(__a) {}
  template <class __T, __devhdr_if_number<__T> = 0>
  __device__ __half &operator=(__T __a) {
    __value = __a;
    return *this;
  }
  template <class __T, __devhdr_if_number<__T> = 0>
  __device__ operator __T() const {
    return __value;
  }
#endif

  // As members and friends, no other class can reach them by a conversion.
#ifndef __HIP_NO_HALF_OPERATORS__
  __device__ __half &operator+=(const __half &__b) {
    __value += __b.__value;
    return *this;
  }
  __device__ __half &operator-=(const __half &__b) {
    __value -= __b.__value;
    return *this;
  }
  __device__ __half &operator*=(const __half &__b) {
    __value *= __b.__value;
    return *this;
  }
  __device__ __half &operator/=(const __half &__b) {
    __value /= __b.__value;
    return *this;
  }
  friend __device__ __half operator+(const __half &__a, const __half &__b) {
    return {__a.__value + __b.__value, 0, __devhdr_as_is};
  }
  friend __device__ __half operator-(const __half &__a, const __half &__b) {
    return {__a.__value - __b.__value, 0, __devhdr_as_is};
  }
  friend __device__ __half operator*(const __half &__a, const __half &__b) {
    return {__a.__value * __b.__value, 0, __devhdr_as_is};
  }
  friend __device__ __half operator/(const __half &__a, const __half &__b) {
    return {__a.__value / __b.__value, 0, __devhdr_as_is};
  }
  __device__ __half operator+() const { return {+__value, 0, __devhdr_as_is}; }
  __device__ __half &operator++() {
    __value += 1;
    return *this;
  }
  __device__ __half operator++(int) {
    auto __old = __value;
    __value += 1;
    return {__old, 0, __devhdr_as_is};
  }
  __device__ __half operator-() const { return {-__value, 0, __devhdr_as_is}; }
  __device__ __half &operator--() {
    __value -= 1;
    return *this;
  }
  __device__ __half operator--(int) {
    auto __old = __value;
    __value -= 1;
    return {__old, 0, __devhdr_as_is};
  }

  friend __device__ bool operator==(const __half &__a, const __half &__b) {
    return __a.__value == __b.__value;
  }
  friend __device__ bool operator!=(const __half &__a, const __half &__b) {
    return __a.__value != __b.__value;
  }
  friend __device__ bool operator<(const __half &__a, const __half &__b) {
    return __a.__value < __b.__value;
  }
  friend __device__ bool operator>(const __half &__a, const __half &__b) {
    return __b.__value < __a.__value;
  }
  friend __device__ bool operator<=(const __half &__a, const __half &__b) {
#ifdef DEVHDR_AS_HIPRTC
    return !(__b.__value < __a.__value);
#else
    return __a.__value <= __b.__value;
#endif
  }
  friend __device__ bool operator>=(const __half &__a, const __half &__b) {
#ifdef DEVHDR_AS_HIPRTC
    return !(__a.__value < __b.__value);
#else
    return __a.__value >= __b.__value;
#endif
  }
#endif
};
