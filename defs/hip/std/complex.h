// What Clang calls for a quotient of _Complex numbers, and for a product that
// came out as NaN. C17, G.5.1 says that an infinity must survive both.
template <class __T> struct __devhdr_complex {
  __T __re, __im;

  __devhdr_device bool __isInfinite() const {
    return __builtin_isinf(__re) || __builtin_isinf(__im);
  }
  __devhdr_device bool __isLost() const { return __re != __re && __im != __im; }
  // An infinity becomes a unit in its direction, and any other NaN a zero.
  __devhdr_device __devhdr_complex __direction() const {
    const auto __of = [&](__T __part) {
      const __T __size = __isInfinite()     ? __T(__builtin_isinf(__part) != 0)
                         : __part == __part ? __part
                                            : 0;
      return __builtin_elementwise_copysign(__size, __part);
    };
    return {__of(__re), __of(__im)};
  }
  __devhdr_device __devhdr_complex __times(__devhdr_complex __b,
                                           __T __scale = 1) const {
    return {__scale * (__re * __b.__re - __im * __b.__im),
            __scale * (__re * __b.__im + __im * __b.__re)};
  }

  __devhdr_device __devhdr_complex __product(__devhdr_complex __b) const {
    const __devhdr_complex __plain = __times(__b);
    if (!__plain.__isLost())
      return __plain;
    const __devhdr_complex __again =
        __direction().__times(__b.__direction(), __T(__builtin_inf()));
    const bool __overflows =
        __direction().__times(__b.__direction()).__isInfinite();
    return __isInfinite() || __b.__isInfinite() || __overflows ? __again
                                                               : __plain;
  }

  // Smith's method, which squares nothing and so seldom overflows.
  __devhdr_device __devhdr_complex __quotient(__devhdr_complex __b) const {
    const bool __isFlat = __builtin_elementwise_abs(__b.__re) >=
                          __builtin_elementwise_abs(__b.__im);
    const __T __large = __isFlat ? __b.__re : __b.__im;
    const __T __small = __isFlat ? __b.__im : __b.__re;
    const __T __ratio = __small / __large, __size = __large + __small * __ratio;
    const __devhdr_complex __turned =
        __isFlat ? __times({1, -__ratio}) : __times({__ratio, -1});
    const __devhdr_complex __plain{__turned.__re / __size,
                                   __turned.__im / __size};
    if (!__plain.__isLost())
      return __plain;
    const __T __infinity = __T(__builtin_inf());
    if (__b.__re == 0 && __b.__im == 0) {
      const __T __scale = __builtin_elementwise_copysign(__infinity, __b.__re);
      return {__scale * __re, __scale * __im};
    }
    const __devhdr_complex __conjugate{__b.__re, -__b.__im};
    if (__isInfinite() && !__b.__isInfinite())
      return __direction().__times(__conjugate, __infinity);
    return __b.__isInfinite() ? __times(__conjugate.__direction(), 0) : __plain;
  }
};
