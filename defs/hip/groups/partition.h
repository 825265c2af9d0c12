// The `__size` threads that this one is among, counting by rank.
template <class __Group>
__device__ coalesced_group __devhdr_part_of_warp(const __Group &__parent,
                                                 unsigned __size) {
  const auto __first = __parent.__rank & -__size;
  return coalesced_group(__devhdr_run_of(__parent.__lanes, __first, __size),
                         __first / __size,
                         (__parent.__size + __size - 1) / __size);
}

template <class __Group, class __Block = thread_block>
__device__ typename __Group::__Part tiled_partition(const __Group &__parent,
                                                    unsigned __size) {
  if (__size == 0 || __size > (unsigned)warpSize || (__size & (__size - 1)))
    __builtin_trap();
  if constexpr (__is_same(typename __Group::__Part, thread_group))
    if (__parent.__kind != __Group::__in_warp) {
      // The block may end inside the tile.
      const auto __rank = __Block::thread_rank();
      const auto __left = __Block::size() - (__rank & -__size);
      const auto __lacking = __left < __size ? __size - __left : 0;
      const __devhdr_lanes __whole = __devhdr_tile_lanes(__size);
      return {__Group::__in_warp, __size - __lacking, __rank & (__size - 1),
              __whole & __whole >> __lacking};
    }
  return __devhdr_part_of_warp(__parent, __size);
}
