// The run of `__size` lanes, a power of two, that this thread is in.
__device__ inline __devhdr_lanes __devhdr_tile_lanes(unsigned __size) {
  return ~(__devhdr_lanes)0 >>
         (8 * sizeof(__devhdr_lanes) - __size)
             << (__devhdr_lane() & -__size & (warpSize - 1));
}

// Turns some of a group's lanes into the set of their ranks.
__device__ inline __devhdr_lanes __devhdr_ranks(__devhdr_lanes __lanes,
                                                __devhdr_lanes __some) {
  __devhdr_lanes __ranked = 0;
  for (; __some != 0; __some &= __some - 1)
    __ranked |= (__devhdr_lanes)1
                << __builtin_popcountg(__lanes & ~__some & (__some - 1));
  return __ranked;
}

// Up to `__size` of a group's lanes, from the one whose rank is `__first`.
__device__ inline __devhdr_lanes __devhdr_run_of(__devhdr_lanes __lanes,
                                                 __devhdr_count __first,
                                                 unsigned __size) {
  const auto __begin = __devhdr_nth_set(__lanes, 0, __first + 1);
  const auto __end = __devhdr_nth_set(__lanes, __begin, __size + 1);
  const auto __from = __lanes >> __begin << __begin;
  return __end < 0 ? __from : __from ^ __from >> __end << __end;
}
