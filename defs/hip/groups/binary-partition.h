template <class __Group>
__device__ coalesced_group binary_partition(const __Group &__parent,
                                            bool __side) {
  const auto __set = __devhdr_ballot(__parent.__lanes, __side);
  const auto __clear = __devhdr_ballot(__parent.__lanes, !__side);
#ifdef __NVPTX__
  // hipRTC does not number the two.
  if (__set != 0 && __clear != 0)
    return coalesced_group(__side ? __set : __clear, __side, 2);
#endif
  return coalesced_group(__side ? __set : __clear);
}
