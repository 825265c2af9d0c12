// Appends `__size` bits of a hardware register to `__id`.
template <int __register, int __offset, int __size>
__devhdr_inline unsigned __devhdr_append_bits(unsigned __id) {
  return __id << __size | __builtin_amdgcn_s_getreg(__register | __offset << 6 |
                                                    (__size - 1) << 11);
}

// The shader engine, the shader array, the work-group processor and its unit.
template <int __engineBits> __devhdr_inline unsigned __devhdr_rdna_unit() {
  unsigned __id = __devhdr_append_bits<23, 18, __engineBits>(0);
  __id = __devhdr_append_bits<23, 16, 1>(__id);
  __id = __devhdr_append_bits<23, 10, 4>(__id);
  return __devhdr_append_bits<23, 8, 1>(__id);
}

// The die if there are several, the shader engine and the unit.
template <int __engineBits, int __dieBits = 0>
__devhdr_inline unsigned __devhdr_gcn_unit() {
  unsigned __id = 0;
  if constexpr (__dieBits != 0)
    __id = __devhdr_append_bits<20, 0, __dieBits>(0);
  __id = __devhdr_append_bits<4, 13, __engineBits>(__id);
  return __devhdr_append_bits<4, 8, 4>(__id);
}
