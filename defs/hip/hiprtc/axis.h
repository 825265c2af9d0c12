// The same values from ROCm's library. LLVM orders the instructions around a
// call otherwise than around a built-in, and hipRTC makes the calls.
template <int __axis> struct __devhdr_axis {
  template <int __variable> __devhdr_inline unsigned __read() {
    if constexpr (__variable == 0)
      return __ockl_get_local_id(__axis);
    else if constexpr (__variable == 1)
      return __ockl_get_group_id(__axis);
    else if constexpr (__variable == 2)
      return __ockl_get_local_size(__axis);
    else
      return __ockl_get_num_groups(__axis);
  }
};
