template <class __T, unsigned __n>
struct HIP_vector_type : HIP_vector_base<__T, __n> {
  typedef __T value_type;
  HIP_vector_type() = default;
  template <class __U, __devhdr_only_if<__is_convertible(__U, __T)> = 0>
  constexpr explicit HIP_vector_type(__U __value)
      : HIP_vector_base<__T, __n>{static_cast<__T>(__value)} {}
  template <class... __U,
            __devhdr_only_if<sizeof...(__U) == __n && __n != 1> = 0>
  constexpr HIP_vector_type(__U... __elements)
      : HIP_vector_base<__T, __n>{static_cast<__T>(__elements)...} {}

  // The other operand of an operator, be it a vector or a scalar.
  static constexpr HIP_vector_type __from(const HIP_vector_type &__other) {
    return __other;
  }
  template <class __U, __devhdr_only_if<__is_convertible(__U, __T)> = 0>
  static constexpr HIP_vector_type __from(__U __each) {
    return __make_integer_seq<__devhdr_places, unsigned, __n>::template __fill<
        HIP_vector_type>((__T)__each);
  }

  // rocWMMA specialises these, so unlike the other operators they are members.
  __device__ HIP_vector_type &operator++() noexcept {
    return *this += __from(1), *this;
  }
  __device__ HIP_vector_type &operator--() noexcept {
    return *this -= __from(1), *this;
  }
  template <class = void> __host__ HIP_vector_type &operator++() noexcept {
    return *this += __from(1), *this;
  }
  template <class = void> __host__ HIP_vector_type &operator--() noexcept {
    return *this -= __from(1), *this;
  }
  __host__ __device__ HIP_vector_type operator++(int) noexcept {
    const HIP_vector_type __old = *this;
    return ++*this, __old;
  }
  __host__ __device__ HIP_vector_type operator--(int) noexcept {
    const HIP_vector_type __old = *this;
    return --*this, __old;
  }

#if HIP_VERSION_MAJOR >= 7
  __host__ __device__ __T &operator[](__SIZE_TYPE__ __i) noexcept {
    return ((__T *)this)[__i];
  }
  __host__ __device__ const __T &operator[](__SIZE_TYPE__ __i) const noexcept {
    return ((const __T *)this)[__i];
  }
#endif
};
