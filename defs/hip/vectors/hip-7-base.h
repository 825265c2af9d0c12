// Unlike in HIP 6, one value sets `x` alone.
template <class __T> struct HIP_vector_base<__T, 1> {
  typedef typename __devhdr_native<__T, 1>::__type Native_vec_;
  __T x;
  HIP_vector_base() = default;
  constexpr explicit HIP_vector_base(__T __x) : x(__x) {}
};
template <class __T> struct alignas(2 * sizeof(__T)) HIP_vector_base<__T, 2> {
  typedef typename __devhdr_native<__T, 2>::__type Native_vec_;
  __T x, y;
  HIP_vector_base() = default;
  constexpr HIP_vector_base(__T __x, __T __y = __T()) : x(__x), y(__y) {}
};
template <class __T> struct HIP_vector_base<__T, 3> {
  typedef typename __devhdr_native<__T, 3>::__type Native_vec_;
  __T x, y, z;
  HIP_vector_base() = default;
  constexpr HIP_vector_base(__T __x, __T __y = __T(), __T __z = __T())
      : x(__x), y(__y), z(__z) {}
};
template <class __T> struct alignas(4 * sizeof(__T)) HIP_vector_base<__T, 4> {
  typedef typename __devhdr_native<__T, 4>::__type Native_vec_;
  __T x, y, z, w;
  HIP_vector_base() = default;
  constexpr HIP_vector_base(__T __x, __T __y = __T(), __T __z = __T(),
                            __T __w = __T())
      : x(__x), y(__y), z(__z), w(__w) {}
};

template <class __T, unsigned __n,
          class __Native = typename HIP_vector_base<__T, __n>::Native_vec_>
__host__ __device__ __forceinline__ __Native &
get_native_vector(HIP_vector_base<__T, __n> &__whole) {
  return reinterpret_cast<__Native &>(__whole);
}
template <class __T, unsigned __n,
          class __Native = typename HIP_vector_base<__T, __n>::Native_vec_>
__host__ __device__ __forceinline__ const __Native &
get_native_vector(const HIP_vector_base<__T, __n> &__whole) {
  return reinterpret_cast<const __Native &>(__whole);
}

template <class __V>
__host__ __device__ __forceinline__ auto __devhdr_elements(__V &__whole)
    -> decltype(get_native_vector(__whole)) {
  return get_native_vector(__whole);
}
