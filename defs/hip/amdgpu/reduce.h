// Combines the values of any set of lanes toward the first, so that reals are
// added in hipRTC's order.
template <class __T, class __Operation>
__devhdr_inline __T __devhdr_reduce_down(__devhdr_lanes __lanes, __T __value,
                                         __Operation &&__operation) {
  const int __self = __devhdr_lane();
  const __devhdr_lanes __later = __lanes & ~__devhdr_below() << 1;
  __value = __devhdr_combine_along(__lanes, __self,
                                   __later ? __builtin_ctzll(__later) : -1,
                                   __value, __operation);
  return __devhdr_each_word<__devhdr_shfl>(__lanes, __value,
                                           __builtin_ctzll(__lanes), warpSize);
}

// `__of_wave` calls the library, which takes all active lanes and the
// processor's row operations. Lanes of another mask take the other branch.
// It is a lambda, since SPIR-V has no pointer to a function.
template <class __T, class __Library, class __Operation>
__devhdr_inline __T __devhdr_reduce_wave(__devhdr_lanes __mask, __T __value,
                                         __Library __of_wave,
                                         __Operation &&__operation) {
#ifdef DEVHDR_AS_HIPRTC
  __mask = __devhdr_checked(__mask);
#else
  __mask = warpSize == 32 ? __mask & ~0u : __mask;
#endif
#if defined(__OPTIMIZE__) || !defined(DEVHDR_AS_HIPRTC)
  if ((__mask & (__mask + 1)) == 0)
    return __of_wave(__value);
#endif
  return __devhdr_reduce_down(__devhdr_ballot(__mask, true), __value,
                              __operation);
}

// An operand of &, | or ^ there. hipRTC takes it for a truth value.
template <class __T> __devhdr_inline __T __devhdr_bitwise(__T __x) {
#ifdef DEVHDR_AS_HIPRTC
  return __x != 0;
#else
  return __x;
#endif
}
