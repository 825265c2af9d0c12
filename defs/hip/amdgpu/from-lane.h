__devhdr_inline int __devhdr_from_lane(int __word, unsigned __lane) {
  int __read = __builtin_amdgcn_ds_bpermute(__lane * 4, __word);
// On these a wave of 64 runs as two halves, and ds_bpermute stays inside each.
#if (defined __GFX10__ || defined __GFX11__) &&                                \
    !__has_builtin(__builtin_amdgcn_ballot_w32)
  if (__builtin_amdgcn_ballot_w64((__lane ^ __devhdr_lane()) & 32) != 0)
#pragma nounroll
    for (unsigned __each = 0; __each < 64; ++__each) {
      const int __offered = __builtin_amdgcn_readlane(__word, __each);
      __read = __each == __lane % 64 ? __offered : __read;
    }
#endif
  return __read;
}
