__devhdr_inline long long $Shuffle_pair(__devhdr_lanes __lanes,
                                        long long __words, int __operand,
                                        int __width) {
  const unsigned __low = $Shuffle(__lanes, (int)__words, __operand, __width);
  const unsigned long long __high =
      $Shuffle(__lanes, (int)(__words >> 32), __operand, __width);
  return __high << 32 | __low;
}
