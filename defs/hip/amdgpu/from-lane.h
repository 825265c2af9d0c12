__devhdr_inline int __devhdr_from_lane(int __word, unsigned __lane) {
  int __read = __builtin_amdgcn_ds_bpermute(__lane * 4, __word);
// A wave of 64 may run as two halves, with ds_bpermute staying inside each.
// Only the generations that are known not to can skip this.
#if !(__has_builtin(__builtin_amdgcn_ballot_w32) || defined __SPIRV__ ||       \
      defined __GFX6__ || defined __GFX7__ || defined __GFX8__ ||              \
      defined __GFX9__ || defined __GFX12__)
  if (__builtin_amdgcn_ballot_w64((__lane ^ __devhdr_lane()) & 32) != 0)
#pragma nounroll
    for (unsigned __each = 0; __each < 64; ++__each) {
      const int __offered = __builtin_amdgcn_readlane(__word, __each);
      __read = __each == __lane % 64 ? __offered : __read;
    }
#endif
  return __read;
}
