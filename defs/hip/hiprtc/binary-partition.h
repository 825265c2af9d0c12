__device__ inline coalesced_group __devhdr_side(const thread_group &__parent,
                                                bool __side) {
  const auto __set = __devhdr_ballot(__parent.__is.__lanes, __side);
  return coalesced_group(
      __devhdr_group::__of(__side ? __set : __set ^ __parent.__is.__lanes));
}

__device__ inline coalesced_group
binary_partition(const coalesced_group &__parent, bool __side) {
  return __devhdr_side(__parent, __side);
}
template <unsigned __Size, class __Parent>
__device__ coalesced_group binary_partition(
    const thread_block_tile<__Size, __Parent> &__parent, bool __side) {
  return __devhdr_side(__parent, __side);
}
