// Each lane ends with the whole, having met its partners from far to near.
template <unsigned __Size, class __T, class __Operation>
__device__ __T __devhdr_butterfly(__devhdr_lanes __lanes, __T __value,
                                  __Operation &__operation) {
#pragma unroll
  for (unsigned __distance = __Size / 2; __distance != 0; __distance /= 2)
    __value = __operation(__value, __devhdr_each_word<__devhdr_shfl_xor>(
                                       __lanes, __value, __distance, __Size));
  return __value;
}

template <unsigned __Size, class __T, class __Operation>
__device__ __T __devhdr_reduce_group(const __devhdr_tile<__Size, true> &__tile,
                                     __T __value, __Operation &__operation) {
  return __devhdr_butterfly<__Size>(__tile.__lanes, __value, __operation);
}

template <unsigned __Size, class __T, class __Operation>
__device__ __T __devhdr_reduce_group(const __devhdr_tile<__Size, false> &__tile,
                                     __T __value, __Operation &__operation) {
  const __T __ofWarp = __devhdr_butterfly<32>(~0u, __value, __operation);
  return __devhdr_butterfly<__Size / 32>(~0u, __tile.__gather(__ofWarp, 0),
                                         __operation);
}

template <class __T, class __Operation>
__device__ __T __devhdr_reduce_group(const coalesced_group &__group,
                                     __T __value, __Operation &__operation) {
  return __devhdr_reduce(__group.__lanes, __value, __operation);
}

template <class __Group, class __T, class __Operation>
__device__ auto reduce(const __Group &__group, __T __value,
                       __Operation &&__operation)
    -> __decay(decltype(__operation(__value, __value))) {
  return __devhdr_reduce_group(__group, __value, __operation);
}
