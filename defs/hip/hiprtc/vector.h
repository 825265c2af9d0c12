// Applies a compound assignment to each element.
#define __devhdr_elementwise(__assign)                                         \
  {                                                                            \
    auto &__x = __devhdr_elements(*this);                                      \
    auto &__y = __devhdr_elements(__b);                                        \
    if constexpr (__n == 3)                                                    \
      __x[0] __assign __y[0], __x[1] __assign __y[1], __x[2] __assign __y[2];  \
    else                                                                       \
      __x __assign __y;                                                        \
    return *this;                                                              \
  }
#define __devhdr_of_numbers(__assign)                                          \
  __device__ __Self &                                                          \
  operator __assign(const __Self &__b) noexcept __devhdr_elementwise(          \
      __assign) template <class __U,                                           \
                          __devhdr_only_if<__is_convertible(__U, __T)> = 0>    \
  __device__ __Self &operator __assign(__U __b) noexcept {                     \
    return operator __assign(__from(__b));                                     \
  }
#define __devhdr_of_integers(__assign)                                         \
  template <class __U = __T, __devhdr_only_if<__devhdr_is_integer<__U>> = 0>   \
  __device__ __Self &operator __assign(                                        \
      const __Self &__b) noexcept __devhdr_elementwise(__assign)

// Which operators are members, friends or templates decides whether a kernel's
// own are chosen, passed over or ambiguous.
template <class __T, unsigned __n>
struct HIP_vector_type : HIP_vector_base<__T, __n> {
  typedef __T value_type;
  typedef HIP_vector_type __Self;

  __device__ HIP_vector_type() = default;
  __device__ HIP_vector_type(const HIP_vector_type &) = default;
  __device__ HIP_vector_type &operator=(const HIP_vector_type &) = default;
  __device__ ~HIP_vector_type() = default;

  template <class __U, __devhdr_only_if<__is_convertible(__U, __T)> = 0>
  __device__ constexpr explicit HIP_vector_type(__U __value)
      : HIP_vector_base<__T, __n>{static_cast<__T>(__value)} {}
  template <class... __U,
            __devhdr_only_if<sizeof...(__U) == __n && __n != 1> = 0>
  __device__ constexpr HIP_vector_type(__U... __elements)
      : HIP_vector_base<__T, __n>{static_cast<__T>(__elements)...} {}

  // A scalar operand, in each element.
  template <class __U, __devhdr_only_if<__is_convertible(__U, __T)> = 0>
  static __device__ constexpr __Self __from(__U __each) {
    return __make_integer_seq<__devhdr_places, unsigned,
                              __n>::template __fill<__Self>((__T)__each);
  }
#if HIP_VERSION_MAJOR < 7
  static __device__ __Self __from(const __Self &__other) { return __other; }
#endif

  // clang-format off
  __devhdr_of_numbers(+=) __devhdr_of_numbers(-=) __devhdr_of_numbers(*=)
  __devhdr_of_numbers(/=) __devhdr_of_integers(%=) __devhdr_of_integers(&=)
  __devhdr_of_integers(|=) __devhdr_of_integers(^=) __devhdr_of_integers(<<=)
  __devhdr_of_integers(>>=)

  friend __device__ __Self operator*(__Self __a, const __Self &__b) noexcept {
    return __a.operator*=(__b);
  }
  // clang-format on
  friend __device__ __Self operator/(__Self __a, const __Self &__b) noexcept {
    return __a.operator/=(__b);
  }

  template <class __U = __T,
            __devhdr_only_if<__devhdr_is_number<__U> &&__is_signed(__U)> = 0>
  __device__ __Self operator-() const noexcept {
    __Self __result = *this;
    auto &__x = __devhdr_elements(__result);
    if constexpr (__n == 3)
      __x[0] = -__x[0], __x[1] = -__x[1], __x[2] = -__x[2];
    else
      __x = -__x;
    return __result;
  }
  template <class __U = __T, __devhdr_only_if<__devhdr_is_integer<__U>> = 0>
  __device__ __Self operator~() const noexcept {
    return __from(~0ull).operator^=(*this);
  }

  __device__ __Self &operator++() noexcept { return operator+=(__from(1)); }
  __device__ __Self &operator--() noexcept { return operator-=(__from(1)); }
  __device__ __Self operator++(int) noexcept {
    const __Self __old = *this;
    return operator++(), __old;
  }
  __device__ __Self operator--(int) noexcept {
    const __Self __old = *this;
    return operator--(), __old;
  }

#if HIP_VERSION_MAJOR >= 7
  __device__ __T &operator[](__SIZE_TYPE__ __i) noexcept {
    return ((__T *)this)[__i];
  }
  __device__ const __T &operator[](__SIZE_TYPE__ __i) const noexcept {
    return ((const __T *)this)[__i];
  }
#endif
};

#undef __devhdr_elementwise
#undef __devhdr_of_numbers
#undef __devhdr_of_integers
