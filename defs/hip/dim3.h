// Has a __type for dim3 and uint3, so that the index variables can do without
// the vector types.
template <class> struct __devhdr_triple;

struct dim3 {
  unsigned x, y, z;

  __host__ __device__ constexpr dim3(unsigned __x = 1, unsigned __y = 1,
                                     unsigned __z = 1)
      : x(__x), y(__y), z(__z) {}

  template <class __V, class = typename __devhdr_triple<__V>::__type>
  __host__ __device__ constexpr dim3(const __V &__v)
      : x(__v.x), y(__v.y), z(__v.z) {}

  template <class __V, class = typename __devhdr_triple<__V>::__type>
  __host__ __device__ constexpr operator __V() const {
    return {x, y, z};
  }
};

template <> struct __devhdr_triple<dim3> {
  typedef void __type;
};
