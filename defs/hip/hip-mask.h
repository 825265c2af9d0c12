// The lanes that take part in a call.
struct __devhdr_mask {
  unsigned long long __bits;

  __device__ constexpr __devhdr_mask(unsigned long long __lanes)
      : __bits(__lanes) {}
  __device__ constexpr operator unsigned long long() const { return __bits; }

#if defined(__HIP_DEVICE_COMPILE__) &&                                         \
    (defined(__SPIRV__) || !__has_builtin(__builtin_amdgcn_ballot_w32))
  template <class __T, class = char[sizeof(__T) < 8 ? 1 : -1]>
  __device__ __devhdr_mask(__T) __attribute__((__unavailable__(
      "a mask of 64 lanes must have 64 bits: all of them are ~0ll")));
#endif
};
