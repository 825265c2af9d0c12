// An empty object whose members are computed.
template <int __variable> struct __devhdr_index {
  __declspec(property(get = __x)) unsigned x;
  __declspec(property(get = __y)) unsigned y;
  __declspec(property(get = __z)) unsigned z;

  __devhdr_inline unsigned __x() {
    return __devhdr_axis<0>::__read<__variable>();
  }
  __devhdr_inline unsigned __y() {
    return __devhdr_axis<1>::__read<__variable>();
  }
  __devhdr_inline unsigned __z() {
    return __devhdr_axis<2>::__read<__variable>();
  }

#ifdef DEVHDR_AS_HIPRTC
  __device__ __forceinline__ operator dim3() const {
    return {__x(), __y(), __z()};
  }
#else
  template <class __V, class = typename __devhdr_triple<__V>::__type>
  __device__ __forceinline__ operator __V() const {
    return {__x(), __y(), __z()};
  }
#endif
};

static constexpr __devhdr_index<0> threadIdx{};
static constexpr __devhdr_index<1> blockIdx{};
static constexpr __devhdr_index<2> blockDim{};
static constexpr __devhdr_index<3> gridDim{};
