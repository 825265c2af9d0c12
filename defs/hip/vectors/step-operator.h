template <class __T, unsigned __n>
__host__ __device__ HIP_vector_type<__T, __n> &
operator $Symbol(HIP_vector_type<__T, __n> &__a) {
  return operator $Assign<__T, __n>(__a, __devhdr_as_vector<__T, __n>(1));
}
template <class __T, unsigned __n>
__host__ __device__ HIP_vector_type<__T, __n>
operator $Symbol(HIP_vector_type<__T, __n> &__a, int) {
  const auto __old = __a;
  operator $Assign<__T, __n>(__a, __devhdr_as_vector<__T, __n>(1));
  return __old;
}
