// The active lanes whose value equals that of `__lane` as a number.
template <class __T>
__devhdr_inline __devhdr_lanes __devhdr_same_as(__T __value, int __lane) {
  const unsigned long long __own = __devhdr_bits(__value);
  const int __words[] = {
      (int)__builtin_amdgcn_readlane((int)__own, __lane),
      (int)__builtin_amdgcn_readlane((int)(__own >> 32), __lane)};
  __T __other = __value;
  __builtin_memcpy(&__other, __words, sizeof __other);
  return __builtin_amdgcn_ballot_w64(__value == __other);
}

template <class __T>
__devhdr_inline __devhdr_lanes __devhdr_matching(__T __value) {
  __devhdr_lanes __matching = 0;
  for (__devhdr_lanes __left = __devhdr_active(); __left != 0;) {
    // A NaN matches no other lane.
    const __devhdr_lanes __same =
        __devhdr_same_as(__value, __builtin_ctzll(__left)) | (__left & -__left);
    __matching = __same >> __devhdr_lane() & 1 ? __same : __matching;
    __left &= ~__same;
  }
  return __matching;
}
