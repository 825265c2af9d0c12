template <class __T, unsigned __n>
__host__ __device__ HIP_vector_type<__T, __n> &
operator $Symbol(HIP_vector_type<__T, __n> &__a) {
  return operator $Assign<__T>(__a, 1);
}
template <class __T, unsigned __n>
__host__ __device__ HIP_vector_type<__T, __n>
operator $Symbol(HIP_vector_type<__T, __n> &__a, int) {
  const auto __old = __a;
  operator $Assign<__T>(__a, 1);
  return __old;
}
