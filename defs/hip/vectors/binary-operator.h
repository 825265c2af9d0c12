template <class __T, unsigned __n>
__host__ __device__ HIP_vector_type<__T, __n> &operator $Assign(
    HIP_vector_type<__T, __n> &__a,
    const typename __devhdr_same<HIP_vector_type<__T, __n>>::__type &__b) {
  if constexpr (__n == 3)
    for (unsigned __i = 0; __i != __n; ++__i)
      __devhdr_elements(__a)[__i] $Assign __devhdr_elements(__b)[__i];
  else
    __devhdr_elements(__a) $Assign __devhdr_elements(__b);
  return __a;
}
template <class __T, unsigned __n, class __U,
          __devhdr_only_if<__is_convertible(__U, __T)> = 0>
__host__ __device__ HIP_vector_type<__T, __n> &
operator $Assign(HIP_vector_type<__T, __n> &__a, __U __b) {
  return operator $Assign<__T, __n>(__a, __devhdr_as_vector<__T, __n>(__b));
}
template <class __T, unsigned __n>
__host__ __device__ HIP_vector_type<__T, __n>
operator $Symbol(const HIP_vector_type<__T, __n> &__a,
                 const HIP_vector_type<__T, __n> &__b) {
  auto __result = __a;
  return operator $Assign<__T, __n>(__result, __b);
}
template <class __T, unsigned __n, class __U>
__host__ __device__ HIP_vector_type<__T, __n>
operator $Symbol(const HIP_vector_type<__T, __n> &__a, __U __b) {
  auto __result = __a;
  return operator $Assign<__T, __n>(__result,
                                    __devhdr_as_vector<__T, __n>(__b));
}
template <class __T, unsigned __n, class __U>
__host__ __device__ HIP_vector_type<__T, __n>
operator $Symbol(__U __a, const HIP_vector_type<__T, __n> &__b) {
  auto __result = __devhdr_as_vector<__T, __n>(__a);
  return operator $Assign<__T, __n>(__result, __b);
}
