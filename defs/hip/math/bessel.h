// Order n of either Bessel function, from orders 0 and 1 (DLMF 10.6.1).
template <class __T>
__devhdr_inline __T __devhdr_bessel_up(unsigned __n, __T __x, __T __below,
                                       __T __at) {
  for (unsigned __k = 1; __k < __n && !__builtin_isinf(__at); ++__k) {
    const __T __above = 2 * __k / __x * __at - __below;
    __below = __at;
    __at = __above;
  }
  return __n ? __at : __below;
}

template <class __T>
__devhdr_inline __T __devhdr_yn(int __n, __T __x, __T __y0, __T __y1) {
  const __T __y =
      __devhdr_bessel_up(__builtin_elementwise_abs(__n), __x, __y0, __y1);
  return __n < 0 && __n % 2 ? -__y : __y;
}

// Above order |x| the way up loses every digit of J. There each order's ratio
// to the one below is a continued fraction (DLMF 10.10.1).
template <class __T>
__devhdr_inline __T __devhdr_jn(int __n, __T __x, __T __j0, __T __j1) {
  const unsigned __order = __builtin_elementwise_abs(__n);
  const __T __size = __builtin_elementwise_abs(__x);
  const unsigned __stable =
      __order > 1 && __size < __order ? unsigned(__size) : __order;
  __T __j = __devhdr_bessel_up(__stable, __x, __j0, __j1), __ratio = 0;
  if (__stable < __order)
    for (unsigned __k = __order + __order / 2 + 20; __k > __stable; --__k) {
      __ratio = __x / (2 * __T(__k) - __x * __ratio);
      __j *= __k <= __order ? __ratio : 1;
    }
  return __n < 0 && __n % 2 ? -__j : __j;
}
