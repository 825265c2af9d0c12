// The language would pad a vector of three elements to four.
template <class __T> struct __devhdr_three {
  __T __all[3];
  __host__ __device__ __T &operator[](unsigned __i) { return __all[__i]; }
  constexpr __T operator[](unsigned __i) const { return __all[__i]; }
};
template <class __T, unsigned __n> struct __devhdr_native {
  typedef __T __type __attribute__((__ext_vector_type__(__n)));
};
template <class __T> struct __devhdr_native<__T, 3> {
  typedef __devhdr_three<__T> __type;
};

// The members of a vector. A library can specialise it for other sizes.
template <class __T, unsigned __n> struct HIP_vector_base;

template <bool> struct __devhdr_condition {};
template <> struct __devhdr_condition<true> {
  typedef int __holds;
};
template <bool __test>
using __devhdr_only_if = typename __devhdr_condition<__test>::__holds;

template <class, unsigned... __place> struct __devhdr_places {
  template <class __V, class __T> static constexpr __V __fill(__T __value) {
    return __V(((void)__place, __value)...);
  }
};
