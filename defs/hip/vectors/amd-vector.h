// The members of a vector. `__get` and `__set` see them as one value that the
// language's operators take.
template <class __T, unsigned __n> struct __devhdr_members;

template <class __T> struct __devhdr_members<__T, 1> {
  union {
    __T x, data[1];
  };
  __devhdr_members() = default;
  constexpr __devhdr_members(__T __x, __T = 0, __T = 0, __T = 0) : x(__x) {}
  constexpr __T __get() const { return x; }
  __host__ __device__ void __set(__T __all) { x = __all; }
};

template <class __T> struct __devhdr_members<__T, 2> {
  typedef __T Native_vec_ __attribute__((__ext_vector_type__(2)));
  union {
    struct {
      __T x, y;
    };
    Native_vec_ data;
  };
  __devhdr_members() = default;
  constexpr __devhdr_members(__T __x, __T __y, __T = 0, __T = 0)
      : x(__x), y(__y) {}
  constexpr Native_vec_ __get() const { return data; }
  __host__ __device__ void __set(Native_vec_ __all) { data = __all; }
};

// The language would pad three elements to four.
template <class __T> struct __devhdr_members<__T, 3> {
  typedef __T __three __attribute__((__ext_vector_type__(3)));
  union {
    struct {
      __T x, y, z;
    };
    __T data[3];
  };
  __devhdr_members() = default;
  constexpr __devhdr_members(__T __x, __T __y, __T __z, __T = 0)
      : x(__x), y(__y), z(__z) {}
  constexpr __three __get() const { return {x, y, z}; }
  __host__ __device__ void __set(__three __all) {
    x = __all[0], y = __all[1], z = __all[2];
  }
};

template <class __T> struct __devhdr_members<__T, 4> {
  typedef __T Native_vec_ __attribute__((__ext_vector_type__(4)));
  union {
    struct {
      __T x, y, z, w;
    };
    Native_vec_ data;
  };
  __devhdr_members() = default;
  constexpr __devhdr_members(__T __x, __T __y, __T __z, __T __w)
      : x(__x), y(__y), z(__z), w(__w) {}
  constexpr Native_vec_ __get() const { return data; }
  __host__ __device__ void __set(Native_vec_ __all) { data = __all; }
};

// HIP_vector_type. It is not spelled out, so that a slice can tell whether the
// kernel names it.
#define __devhdr_vector HIP_##vector_type

template <class __T, unsigned __n>
struct __devhdr_vector : __devhdr_members<__T, __n> {
  typedef __T value_type;
  __devhdr_vector() = default;
  template <class __U, __devhdr_only_if<__is_convertible(__U, __T)> = 0>
  constexpr explicit __devhdr_vector(__U __each)
      : __devhdr_members<__T, __n>((__T)__each, (__T)__each, (__T)__each,
                                   (__T)__each) {}
  template <class... __U,
            __devhdr_only_if<sizeof...(__U) == __n && __n != 1> = 0>
  constexpr __devhdr_vector(__U... __elements)
      : __devhdr_members<__T, __n>(static_cast<__T>(__elements)...) {}

  // The other operand of an operator, be it a vector or a scalar.
  template <class __U, class __V = __devhdr_vector>
  static constexpr auto __from(const __U &__other)
      -> decltype(__V(__other).__get()) {
    return __V(__other).__get();
  }
};
