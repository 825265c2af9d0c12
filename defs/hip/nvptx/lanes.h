typedef unsigned __devhdr_lanes;

__devhdr_inline unsigned __devhdr_lane() {
  return __nvvm_read_ptx_sreg_laneid();
}

__devhdr_inline __devhdr_lanes __devhdr_active() { return __nvvm_activemask(); }

__devhdr_inline __devhdr_lanes __devhdr_below() {
  return __nvvm_read_ptx_sreg_lanemask_lt();
}

__devhdr_inline __devhdr_lanes __devhdr_ballot(__devhdr_lanes __lanes,
                                               bool __predicate) {
  return __nvvm_vote_ballot_sync(__lanes, __predicate);
}
