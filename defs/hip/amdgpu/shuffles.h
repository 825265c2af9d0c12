__devhdr_inline int __devhdr_shfl(__devhdr_lanes __lanes,
                                  __attribute__((__maybe_undef__)) int __word,
                                  int __operand, int __width) {
  const int __first = __devhdr_lane() & -__width;
  return __devhdr_from_lane(__word, __first + (__operand & (__width - 1)));
}

__devhdr_inline int
__devhdr_shfl_up(__devhdr_lanes __lanes,
                 __attribute__((__maybe_undef__)) int __word, int __operand,
                 int __width) {
  const int __self = __devhdr_lane(), __first = __self & -__width;
  const int __source = 0u + __self - __operand;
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
  const int __self = __devhdr_lane(), __first = __self & -__width;
  const int __source = __self ^ __operand;
  return __devhdr_from_lane(__word,
                            __source < __first + __width ? __source : __self);
}
