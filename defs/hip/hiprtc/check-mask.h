// As hipRTC does without NDEBUG, it traps unless the lanes that come with one
// mask are just those that it names.
__devhdr_inline void __devhdr_check_mask(__devhdr_lanes __mask) {
#ifndef NDEBUG
  if (__mask == 0)
    __builtin_trap();
  for (bool __seen = false; __ockl_wfany_i32(!__seen);) {
    if (__seen)
      continue;
    const __devhdr_lanes __low =
        (unsigned)__builtin_amdgcn_readfirstlane(__mask);
    const __devhdr_lanes __high =
        (unsigned)__builtin_amdgcn_readfirstlane(__mask >> 32);
    if (__mask == (__high << 32 | __low)) {
      if (__mask != __devhdr_active())
        __builtin_trap();
      __seen = true;
    }
  }
#endif
}

// The same, of the bits that stand for lanes.
__devhdr_inline __devhdr_lanes __devhdr_checked(__devhdr_lanes __mask) {
  if (warpSize == 32)
    __mask &= ~0u;
  __devhdr_check_mask(__mask);
  return __mask;
}
