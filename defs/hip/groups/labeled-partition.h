template <class __Group, class __Label>
__device__ coalesced_group labeled_partition(const __Group &__parent,
                                             __Label __label) {
  const auto __same = __match_any_sync(__parent.__lanes, __label);
  const auto __firsts =
      __devhdr_ballot(__parent.__lanes, (__same & __devhdr_below()) == 0);
  return coalesced_group(
      __same, __builtin_popcountll(__firsts & ~__same & (__same - 1)),
      __builtin_popcountll(__firsts));
}
