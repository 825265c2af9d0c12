// Combines each lane's value with those along a chain through a set of lanes.
// `__from` is the next one, or -1, and each step doubles how far it points.
template <class __T, class __Operation>
__devhdr_inline __T __devhdr_combine_along(__devhdr_lanes __lanes, int __self,
                                           int __from, __T __value,
                                           __Operation &__operation) {
  for (int __left = __builtin_popcountg(__lanes) - 1; __left > 0; __left /= 2) {
    const int __source = __from < 0 ? __self : __from;
    const __T __other =
        __devhdr_each_word<__devhdr_shfl>(__lanes, __value, __source, warpSize);
    if (__from >= 0)
      __value = __operation(__value, __other);
    __from = __devhdr_shfl(__lanes, __from, __source, warpSize);
  }
  return __value;
}

// Each lane's value with those of the earlier ones.
template <class __T, class __Operation>
__devhdr_inline __T __devhdr_scan(__devhdr_lanes __lanes, __T __value,
                                  __Operation &&__operation) {
  const int __self = __devhdr_lane();
  const __devhdr_lanes __earlier = __lanes & __devhdr_below();
  return __devhdr_combine_along(
      __lanes, __self, __earlier ? 63 - __builtin_clzll(__earlier) : -1,
      __value, __operation);
}

template <class __T, class __Operation>
__devhdr_inline __T __devhdr_reduce(__devhdr_lanes __lanes, __T __value,
                                    __Operation &&__operation) {
  return __devhdr_each_word<__devhdr_shfl>(
      __lanes, __devhdr_scan(__lanes, __value, __operation),
      63 - __builtin_clzll(__lanes), warpSize);
}
