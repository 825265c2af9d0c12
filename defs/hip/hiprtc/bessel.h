// As hipRTC's: always upward from orders 0 and 1 (DLMF 10.6.1), which loses the
// digits of J above order x. A negative order counts as 1.
template <class __T, __T __zeroth(__T), __T __first(__T)>
__devhdr_inline __T __devhdr_bessel(int __n, __T __x) {
  if (__n == 0)
    return __zeroth(__x);
  if (__n == 1)
    return __first(__x);
  __T __below = __zeroth(__x), __at = __first(__x);
  for (int __k = 1; __k < __n; ++__k) {
    const __T __above = 2 * __k / __x * __at - __below;
    __below = __at;
    __at = __above;
  }
  return __at;
}
