// The tile of `__size` threads that this one is in, counting by rank.
__device__ inline coalesced_group
tiled_partition(const coalesced_group &__parent, unsigned __size) {
  __devhdr_check_tile(__size);
  const unsigned __first = __parent.thread_rank() & -__size;
  const int __begin = __devhdr_nth_set(__parent.__lanes, 0, __first + 1);
  const int __end = __devhdr_nth_set(__parent.__lanes, __begin, __size + 1);
  const __devhdr_lanes __before =
      __end < 0 ? ~(__devhdr_lanes)0 : ((__devhdr_lanes)1 << __end) - 1;
  return coalesced_group((__parent.__lanes & __before) >> __begin << __begin,
                         __first / __size,
                         (__parent.size() + __size - 1) / __size);
}

__device__ inline tiled_group tiled_partition(const tiled_group &__parent,
                                              unsigned __size) {
  return tiled_partition(coalesced_group(__parent.__lanes), __size);
}

__device__ inline thread_group tiled_partition(const thread_group &__parent,
                                               unsigned __size) {
  if (__parent.__kind == thread_group::__in_warp)
    return tiled_partition(coalesced_group(__parent.__lanes), __size);
  __devhdr_check_tile(__size);
  // The block may end inside the tile.
  const unsigned __rank = thread_block::thread_rank();
  const unsigned __left = thread_block::size() - (__rank & -__size);
  const unsigned __lacking = __left < __size ? __size - __left : 0;
  const __devhdr_lanes __whole = __devhdr_tile_lanes(__size);
  return {thread_group::__in_warp, __size - __lacking, __rank & (__size - 1),
          __whole & __whole >> __lacking};
}

template <class __Group>
__device__ coalesced_group binary_partition(const __Group &__parent,
                                            bool __side) {
  const __devhdr_lanes __set = __devhdr_ballot(__parent.__lanes, __side);
  const __devhdr_lanes __clear = __devhdr_ballot(__parent.__lanes, !__side);
#ifdef __NVPTX__
  // hipRTC does not number the two.
  if (__set != 0 && __clear != 0)
    return coalesced_group(__side ? __set : __clear, __side, 2);
#endif
  return coalesced_group(__side ? __set : __clear);
}

template <class __Group, class __Label>
__device__ coalesced_group labeled_partition(const __Group &__parent,
                                             __Label __label) {
  const __devhdr_lanes __same = __match_any_sync(__parent.__lanes, __label);
  const __devhdr_lanes __beforeFirst = ~__same & (__same - 1);
  const __devhdr_lanes __firsts =
      __devhdr_ballot(__parent.__lanes, (__same & __devhdr_below()) == 0);
  return coalesced_group(__same, __builtin_popcountg(__firsts & __beforeFirst),
                         __builtin_popcountg(__firsts));
}
