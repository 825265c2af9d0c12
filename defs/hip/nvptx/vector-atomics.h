// Adds each element of a float2 or float4 on its own.
template <int __scope, class __V>
__devhdr_inline __V __devhdr_atomic_add_each(__V *__address, __V __v) {
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 900
  if constexpr (sizeof(__V) == 8) {
    __devhdr_atom_in_scope(".add.v2.f32 {%0, %1}, [%2], {%0, %1};", "+f"(__v.x),
                           "+f"(__v.y) : "l"(__address));
  } else {
    __devhdr_atom_in_scope(
        ".add.v4.f32 {%0, %1, %2, %3}, [%4], {%0, %1, %2, %3};", "+f"(__v.x),
        "+f"(__v.y), "+f"(__v.z), "+f"(__v.w) : "l"(__address));
  }
#else
  __v.x = __devhdr_atomic_add<__scope>(&__address->x, __v.x);
  __v.y = __devhdr_atomic_add<__scope>(&__address->y, __v.y);
  if constexpr (sizeof(__V) == 16) {
    __v.z = __devhdr_atomic_add<__scope>(&__address->z, __v.z);
    __v.w = __devhdr_atomic_add<__scope>(&__address->w, __v.w);
  }
#endif
  return __v;
}
