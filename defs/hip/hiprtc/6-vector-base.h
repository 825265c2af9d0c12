template <class __T> struct HIP_vector_base<__T, $Count> {
  typedef typename __devhdr_native<__T, $Count>::__type Native_vec_;
  // A constant expression can read only `data`.
  union {
    Native_vec_ data;
    struct {
      __T $Members;
    };
  };
  HIP_vector_base() = default;
  constexpr explicit HIP_vector_base(__T __all) : data{$Repeated} {}
  template <class... __Rest>
  constexpr HIP_vector_base(__T __x, __T __y, __Rest... __rest)
      : data{__x, __y, __rest...} {}
};
