// Each lane ends with the whole, having met its partners from far to near.
template <class __T, class __Operation>
__device__ __forceinline__ __T __devhdr_butterfly(__devhdr_lanes __lanes,
                                                  unsigned __size, __T __value,
                                                  __Operation &__operation) {
#pragma unroll
  for (unsigned __distance = __size / 2; __distance != 0; __distance /= 2)
    __value = __operation(__value, __devhdr_each_word<__devhdr_shfl_xor>(
                                       __lanes, __value, __distance, __size));
  return __value;
}

// Among `__size` neighbours, or among any `__lanes` if that is 0. The last
// argument prefers the instruction, where there is one.
template <class __T, class __Operation>
__device__ __forceinline__ __T __devhdr_reduce_lanes(__devhdr_lanes __lanes,
                                                     unsigned __size,
                                                     __T __value,
                                                     __Operation &__operation,
                                                     long) {
  if (__size != 0)
    return __devhdr_butterfly(__lanes, __size, __value, __operation);
  if (__builtin_popcountg(__lanes) == warpSize)
    return __devhdr_butterfly(~(__devhdr_lanes)0, warpSize, __value,
                              __operation);
  return __devhdr_reduce(__lanes, __value, __operation);
}
template <class __T, class __Operation,
          class __Instruction = __devhdr_redux<__devhdr_plain<__Operation>>>
__device__ __forceinline__ auto
__devhdr_reduce_lanes(__devhdr_lanes __lanes, unsigned __size, __T __value,
                      __Operation &__operation, int)
    -> decltype(__Instruction::__of(__lanes, __value)) {
  // It serves one part of a warp at a time.
  if (__size != 0 && __size < 32)
    return __devhdr_butterfly(__lanes, __size, __value, __operation);
  return __Instruction::__of(__lanes, __value);
}

template <unsigned __Size, class __T, class __Operation>
__device__ __T __devhdr_reduce_group(const __devhdr_tile<__Size, true> &__tile,
                                     __T __value, __Operation &__operation) {
  return __devhdr_reduce_lanes(__tile.__lanes, __Size, __value, __operation, 0);
}

template <unsigned __Size, class __T, class __Operation>
__device__ __T __devhdr_reduce_group(const __devhdr_tile<__Size, false> &__tile,
                                     __T __value, __Operation &__operation) {
  const __T __ofWarp = __devhdr_reduce_lanes(~0u, 32, __value, __operation, 0);
  return __devhdr_butterfly(~0u, __Size / 32, __tile.__gather(__ofWarp, 0),
                            __operation);
}

template <class __T, class __Operation>
__device__ __T __devhdr_reduce_group(const coalesced_group &__group,
                                     __T __value, __Operation &__operation) {
  return __devhdr_reduce_lanes(__group.__lanes, 0, __value, __operation, 0);
}

template <class __Group, class __T, class __Operation>
__device__ auto reduce(const __Group &__group, __T __value,
                       __Operation &&__operation)
    -> __decay(decltype(__operation(__value, __value))) {
  return __devhdr_reduce_group(__group, __value, __operation);
}
