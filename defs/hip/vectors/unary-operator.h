template <class __T, unsigned __n>
__host__ __device__ HIP_vector_type<__T, __n>
operator $Symbol(const HIP_vector_type<__T, __n> &__a) {
  auto __result = __a;
  if constexpr (__n == 3)
    for (__T &__element : __devhdr_elements(__result).__all)
      __element = $Symbol __element;
  else
    __devhdr_elements(__result) = $Symbol __devhdr_elements(__result);
  return __result;
}
