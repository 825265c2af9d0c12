// Has a __type only for uint3, so that dim3 can do without the vector types.
template <class> struct __devhdr_if_uint3;

struct dim3 {
  unsigned x, y, z;

  __host__ __device__ constexpr dim3(unsigned __x = 1, unsigned __y = 1,
                                     unsigned __z = 1)
      : x(__x), y(__y), z(__z) {}

  template <class __V, class = typename __devhdr_if_uint3<__V>::__type>
  __host__ __device__ constexpr dim3(__V __v) : x(__v.x), y(__v.y), z(__v.z) {}

  template <class __V, class = typename __devhdr_if_uint3<__V>::__type>
  __host__ __device__ constexpr operator __V() const {
    return {x, y, z};
  }
};
