__devhdr_inline int __devhdr_shfl(__devhdr_lanes __lanes,
                                  __attribute__((__maybe_undef__)) int __word,
                                  int __operand, int __width) {
  const int __self = __devhdr_lane(), __place = __operand & (__width - 1);
  return __devhdr_from_lane(__word, (__self & -__width) + __place);
}

__devhdr_inline int
__devhdr_shfl_up(__devhdr_lanes __lanes,
                 __attribute__((__maybe_undef__)) int __word, int __operand,
                 int __width) {
  const int __self = __devhdr_lane(), __source = 0u + __self - __operand;
  const int __first = __self & -__width;
  return __devhdr_from_lane(__word, __source < __first ? __self : __source);
}

__devhdr_inline int
__devhdr_shfl_down(__devhdr_lanes __lanes,
                   __attribute__((__maybe_undef__)) int __word, int __operand,
                   int __width) {
  const int __self = __devhdr_lane();
  const int __place = 0u + (__self & (__width - 1)) + __operand;
  return __devhdr_from_lane(__word,
                            __self + (__place < __width ? 0u + __operand : 0));
}

__devhdr_inline int
__devhdr_shfl_xor(__devhdr_lanes __lanes,
                  __attribute__((__maybe_undef__)) int __word, int __operand,
                  int __width) {
  const int __self = __devhdr_lane(), __source = __self ^ __operand;
  const int __end = (__self + __width) & -__width;
  return __devhdr_from_lane(__word, __source < __end ? __source : __self);
}
