struct __half2_raw {
  union {
    struct {
      __half_raw x, y;
    };
    _Float16_2 data;
  };
};

struct __half2 {
  union {
    struct {
      __half x, y;
    };
    _Float16_2 data, __value;
  };

#ifdef DEVHDR_AS_HIPRTC
  __device__ __half2() = default;
  __device__ __half2(const __half2 &) = default;
  __device__ __half2 &operator=(const __half2 &) = default;
#else
  __half2() = default;
#endif
  __device__ __half2(_Float16_2 __a, int, __devhdr_unconverted)
      : __value(__a) {}
  __device__ __half2(const __half2_raw &__raw) : __value(__raw.data) {}
  __device__ __half2(_Float16_2 __a) : __value(__a) {}
#if HIP_VERSION_MAJOR >= 7
  __device__ constexpr __half2(const __half &__low, const __half &__high)
      : x(__low), y(__high) {}
#else
  __device__ __half2(const __half &__low, const __half &__high)
      : __value{__low.__value, __high.__value} {}
#endif
#ifndef DEVHDR_AS_HIPRTC
  // As a template, it leaves `pair = {a, b}` to the constructor of two halves.
  template <class = void>
#endif
  __device__ __half2 &operator=(const __half2_raw &__raw) {
    __value = __raw.data;
    return *this;
  }
  __device__ operator _Float16_2() const { return __value; }
  __device__ operator __half2_raw() const {
    return __builtin_bit_cast(__half2_raw, __value);
  }

#ifndef __HIP_NO_HALF_OPERATORS__
  __device__ __half2 &operator+=(const __half2 &__b) {
    __value += __b.__value;
    return *this;
  }
  __device__ __half2 &operator-=(const __half2 &__b) {
    __value -= __b.__value;
    return *this;
  }
  __device__ __half2 &operator*=(const __half2 &__b) {
    __value *= __b.__value;
    return *this;
  }
  __device__ __half2 &operator/=(const __half2 &__b) {
    __value /= __b.__value;
    return *this;
  }
  friend __device__ __half2 operator+(const __half2 &__a, const __half2 &__b) {
    return {__a.__value + __b.__value, 0, __devhdr_as_is};
  }
  friend __device__ __half2 operator-(const __half2 &__a, const __half2 &__b) {
    return {__a.__value - __b.__value, 0, __devhdr_as_is};
  }
  friend __device__ __half2 operator*(const __half2 &__a, const __half2 &__b) {
    return {__a.__value * __b.__value, 0, __devhdr_as_is};
  }
  friend __device__ __half2 operator/(const __half2 &__a, const __half2 &__b) {
    return {__a.__value / __b.__value, 0, __devhdr_as_is};
  }
  __device__ __half2 operator+() const { return {+__value, 0, __devhdr_as_is}; }
  __device__ __half2 &operator++() {
    __value += 1;
    return *this;
  }
  __device__ __half2 operator++(int) {
    auto __old = __value;
    __value += 1;
    return {__old, 0, __devhdr_as_is};
  }
  __device__ __half2 operator-() const { return {-__value, 0, __devhdr_as_is}; }
  __device__ __half2 &operator--() {
    __value -= 1;
    return *this;
  }
  __device__ __half2 operator--(int) {
    auto __old = __value;
    __value -= 1;
    return {__old, 0, __devhdr_as_is};
  }

  friend __device__ bool operator==(const __half2 &__a, const __half2 &__b) {
    return __a.__value[0] == __b.__value[0] && __a.__value[1] == __b.__value[1];
  }
  friend __device__ bool operator<(const __half2 &__a, const __half2 &__b) {
    return __a.__value[0] < __b.__value[0] && __a.__value[1] < __b.__value[1];
  }
  friend __device__ bool operator>(const __half2 &__a, const __half2 &__b) {
    return __b.__value[0] < __a.__value[0] && __b.__value[1] < __a.__value[1];
  }
  // These are the opposites of those, and so hold if either lane does.
  friend __device__ bool operator!=(const __half2 &__a, const __half2 &__b) {
    return !(__a.__value[0] == __b.__value[0] &&
             __a.__value[1] == __b.__value[1]);
  }
  friend __device__ bool operator<=(const __half2 &__a, const __half2 &__b) {
    return !(__b.__value[0] < __a.__value[0] &&
             __b.__value[1] < __a.__value[1]);
  }
  friend __device__ bool operator>=(const __half2 &__a, const __half2 &__b) {
    return !(__a.__value[0] < __b.__value[0] &&
             __a.__value[1] < __b.__value[1]);
  }
#endif
};
