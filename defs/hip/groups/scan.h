template <class __T, class __Operation>
__device__ __forceinline__ __T __devhdr_scan_run(__devhdr_lanes __lanes,
                                                 unsigned __size, __T __value,
                                                 __Operation &__operation) {
#pragma unroll
  for (unsigned __distance = 1; __distance < __size; __distance *= 2) {
    const __T __earlier = __devhdr_each_word<__devhdr_shfl_up>(
        __lanes, __value, __distance, __size);
    if (__devhdr_lane() % __size >= __distance)
      __value = __operation(__value, __earlier);
  }
  return __value;
}

// What this thread and those before it combine to; or, if `__excludes`, those
// before it alone, and anything for the first.
template <unsigned __Size, class __T, class __Operation>
__device__ __T __devhdr_scan_group(const __devhdr_tile<__Size, true> &__tile,
                                   __T __value, __Operation &__operation,
                                   bool __excludes) {
  __value = __devhdr_scan_run(__tile.__lanes, __Size, __value, __operation);
  return __excludes ? __tile.shfl_up(__value, 1) : __value;
}

template <class __T, class __Operation>
__device__ __T __devhdr_scan_group(const coalesced_group &__group, __T __value,
                                   __Operation &__operation, bool __excludes) {
  __value = __group.__isWhole()
                ? __devhdr_scan_run(~(__devhdr_lanes)0, warpSize, __value,
                                    __operation)
                : __devhdr_scan(__group.__lanes, __value, __operation);
  return __excludes ? __group.shfl_up(__value, 1) : __value;
}

template <unsigned __Size, class __T, class __Operation>
__device__ __T __devhdr_scan_group(const __devhdr_tile<__Size, false> &__tile,
                                   __T __value, __Operation &__operation,
                                   bool __excludes) {
  const unsigned __warp = __tile.thread_rank() / 32;
  __value = __devhdr_scan_run(~0u, 32, __value, __operation);
  const __T __throughWarp = __devhdr_scan_run(
      ~0u, __Size / 32, __tile.__gather(__value, 31), __operation);
  const __T __before =
      __devhdr_each_word<__devhdr_shfl>(~0u, __throughWarp, __warp - 1, 32);
  if (__warp != 0)
    __value = __operation(__value, __before);
  if (!__excludes)
    return __value;
  __value = __devhdr_each_word<__devhdr_shfl_up>(~0u, __value, 1, 32);
  return __devhdr_lane() == 0 ? __before : __value;
}

template <class __Group, class __T, class __Operation = plus<__T>>
__device__ auto inclusive_scan(const __Group &__group, __T __value,
                               __Operation &&__operation = {})
    -> __decay(decltype(__operation(__value, __value))) {
  return __devhdr_scan_group(__group, __value, __operation, false);
}

template <class __Group, class __T, class __Operation = plus<__T>>
__device__ auto exclusive_scan(const __Group &__group, __T __value,
                               __Operation &&__operation = {})
    -> __decay(decltype(__operation(__value, __value))) {
  __value = __devhdr_scan_group(__group, __value, __operation, true);
  return __group.thread_rank() == 0 ? __T{} : __value;
}
