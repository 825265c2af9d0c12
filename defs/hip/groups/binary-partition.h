template <class __Group>
__device__ coalesced_group binary_partition(const __Group &__parent,
                                            bool __side) {
  const auto __set = __devhdr_ballot(__parent.__lanes, __side);
  const auto __clear = __devhdr_ballot(__parent.__lanes, !__side);
  constexpr bool __are_numbered = $AreNumbered;
  if (__are_numbered && __set != 0 && __clear != 0)
    return coalesced_group(__side ? __set : __clear, __side, 2);
  return coalesced_group(__side ? __set : __clear);
}
