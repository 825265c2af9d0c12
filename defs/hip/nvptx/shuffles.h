// The last argument packs the width with the lane at which reading stops.
__devhdr_inline int __devhdr_shfl(__devhdr_lanes __lanes,
                                  __attribute__((__maybe_undef__)) int __word,
                                  int __operand, int __width) {
  return __nvvm_shfl_sync_idx_i32(__lanes, __word, __operand,
                                  (32 - __width) << 8 | 31);
}

__devhdr_inline int
__devhdr_shfl_up(__devhdr_lanes __lanes,
                 __attribute__((__maybe_undef__)) int __word, int __operand,
                 int __width) {
  return __nvvm_shfl_sync_up_i32(__lanes, __word, __operand,
                                 (32 - __width) << 8);
}

__devhdr_inline int
__devhdr_shfl_down(__devhdr_lanes __lanes,
                   __attribute__((__maybe_undef__)) int __word, int __operand,
                   int __width) {
  return __nvvm_shfl_sync_down_i32(__lanes, __word, __operand,
                                   (32 - __width) << 8 | 31);
}

__devhdr_inline int
__devhdr_shfl_xor(__devhdr_lanes __lanes,
                  __attribute__((__maybe_undef__)) int __word, int __operand,
                  int __width) {
  return __nvvm_shfl_sync_bfly_i32(__lanes, __word, __operand,
                                   (32 - __width) << 8 | 31);
}
