template <class __T, unsigned __n>
$Sides bool operator $Symbol(const HIP_vector_type<__T, __n> &__a,
                             const HIP_vector_type<__T, __n> &__b) {
  bool __equal = true;
  for (unsigned __i = 0; __i != __n; ++__i)
    __equal =
        __equal && __devhdr_elements(__a)[__i] == __devhdr_elements(__b)[__i];
  return __equal $Symbol true;
}
template <class __T, unsigned __n, class __U>
$Sides bool operator $Symbol(const HIP_vector_type<__T, __n> &__a, __U __b) {
  return operator $Symbol<__T, __n>(__a, __a.__from(__b));
}
template <class __T, unsigned __n, class __U>
$Sides bool operator $Symbol(__U __a, const HIP_vector_type<__T, __n> &__b) {
  return operator $Symbol<__T, __n>(__b.__from(__a), __b);
}
