__devhdr_inline int __devhdr_from_lane(int __word, unsigned __lane) {
#if __has_builtin(__builtin_amdgcn_ballot_w32) || defined __SPIRV__ ||         \
    defined __GFX8__ || defined __GFX9__ || defined __GFX12__
  return __builtin_amdgcn_ds_bpermute(__lane * 4, __word);
#else
  // Before gfx8 there is no such instruction. Elsewhere a wave of 64 may run as
  // two halves, with the instruction staying inside each.
#if !defined __GFX6__ && !defined __GFX7__
  if (__builtin_amdgcn_ballot_w64((__lane ^ __devhdr_lane()) & 32) == 0)
    return __builtin_amdgcn_ds_bpermute(__lane * 4, __word);
#endif
  int __read = __word;
#pragma nounroll
  for (unsigned __each = 0; __each < 64; ++__each) {
    const int __offered = __builtin_amdgcn_readlane(__word, __each);
    __read = __each == __lane % 64 ? __offered : __read;
  }
  return __read;
#endif
}
