// The lanes that take part in a call: 64 bits, however many lanes there are.
struct __devhdr_mask {
  unsigned long long __bits;

  template <class __T,
            class = char[__is_integral(__T) && sizeof(__T) == 8 ? 1 : -1]>
  __device__ constexpr __devhdr_mask(__T __lanes) : __bits(__lanes) {}
  __device__ constexpr operator unsigned long long() const { return __bits; }
};
