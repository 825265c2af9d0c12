template <class __T, unsigned __n, class __U = HIP_vector_type<__T, __n>>
__host__ __device__ auto operator $Assign(HIP_vector_type<__T, __n> &__a,
                                          const __U &__b)
    -> decltype(__a.__from(__b), __a) {
  const auto __other = __a.__from(__b);
  auto &__x = __devhdr_elements(__a);
  auto &__y = __devhdr_elements(__other);
  if constexpr (__n == 3)
    __x[0] $Assign __y[0], __x[1] $Assign __y[1], __x[2] $Assign __y[2];
  else
    __x $Assign __y;
  return __a;
}
template <class __T, unsigned __n>
__host__ __device__ HIP_vector_type<__T, __n>
operator $Symbol(const HIP_vector_type<__T, __n> &__a,
                 const HIP_vector_type<__T, __n> &__b) {
  auto __result = __a;
  return operator $Assign<__T>(__result, __b);
}
template <class __T, unsigned __n, class __U>
__host__ __device__ HIP_vector_type<__T, __n>
operator $Symbol(const HIP_vector_type<__T, __n> &__a, __U __b) {
  auto __result = __a;
  return operator $Assign<__T>(__result, __b);
}
template <class __T, unsigned __n, class __U>
__host__ __device__ HIP_vector_type<__T, __n>
operator $Symbol(__U __a, const HIP_vector_type<__T, __n> &__b) {
  auto __result = __b.__from(__a);
  return operator $Assign<__T>(__result, __b);
}
