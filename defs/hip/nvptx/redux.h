// From sm_80 on, one instruction reduces 32-bit integers.
template <> struct __devhdr_redux<$Name<$Integer>> {
  static __device__ $Integer __of(__devhdr_lanes __lanes, $Integer __value) {
    return $Function(__lanes, __value);
  }
};
