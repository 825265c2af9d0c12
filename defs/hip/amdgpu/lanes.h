typedef unsigned long long __devhdr_lanes;

__devhdr_inline unsigned __devhdr_lane() {
  return __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0));
}

__devhdr_inline __devhdr_lanes __devhdr_active() {
  return __builtin_amdgcn_ballot_w64(true);
}

__devhdr_inline __devhdr_lanes __devhdr_below() {
  return (1ull << __devhdr_lane()) - 1;
}

__devhdr_inline __devhdr_lanes __devhdr_ballot(__devhdr_lanes __lanes,
                                               bool __predicate) {
  return __builtin_amdgcn_ballot_w64(__predicate) & __lanes;
}
