template <class __T> struct HIP_vector_base<__T, 1> {
  typedef typename __devhdr_native<__T, 1>::__type Native_vec_;
  union {
    __T x;
    Native_vec_ data;
  };
  HIP_vector_base() = default;
  constexpr explicit HIP_vector_base(__T __x) : x(__x) {}
};
template <class __T> struct HIP_vector_base<__T, 2> {
  typedef typename __devhdr_native<__T, 2>::__type Native_vec_;
  union {
    struct {
      __T x, y;
    };
    Native_vec_ data;
  };
  HIP_vector_base() = default;
  constexpr explicit HIP_vector_base(__T __all) : x(__all), y(__all) {}
  constexpr HIP_vector_base(__T __x, __T __y) : x(__x), y(__y) {}
};
template <class __T> struct HIP_vector_base<__T, 3> {
  typedef typename __devhdr_native<__T, 3>::__type Native_vec_;
  union {
    struct {
      __T x, y, z;
    };
    Native_vec_ data;
  };
  HIP_vector_base() = default;
  constexpr explicit HIP_vector_base(__T __all)
      : x(__all), y(__all), z(__all) {}
  constexpr HIP_vector_base(__T __x, __T __y, __T __z)
      : x(__x), y(__y), z(__z) {}
};
template <class __T> struct HIP_vector_base<__T, 4> {
  typedef typename __devhdr_native<__T, 4>::__type Native_vec_;
  union {
    struct {
      __T x, y, z, w;
    };
    Native_vec_ data;
  };
  HIP_vector_base() = default;
  constexpr explicit HIP_vector_base(__T __all)
      : x(__all), y(__all), z(__all), w(__all) {}
  constexpr HIP_vector_base(__T __x, __T __y, __T __z, __T __w)
      : x(__x), y(__y), z(__z), w(__w) {}
};
