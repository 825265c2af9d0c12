// The registers that a texel of type __T comes in. Every kernel pays for each
// word of the macros below some hundred times, so all else is done here.
template <class __T, class __Channel = typename __devhdr_texel<__T>::__channel>
struct __devhdr_fetching {
  static constexpr bool __isReal = __is_same(__Channel, float);
  static constexpr bool __isSigned = __Channel(-1) < 0;
  typedef decltype(__isReal ? __Channel() : 0) __word;
  __devhdr_inline __T __texel(__word __r, __word __g, __word __b, __word __a) {
    const __word __words[] = {__r, __g, __b, __a};
    return __devhdr_to_texel<__T>(__words);
  }
};

// Runs `__head`.v4.TYPE`__tail` with the type that suits __T, into *__result.
// The rest are the operands after the four channels.
#define __devhdr_ptx_fetch(__head, __tail, ...)                                \
  typedef __devhdr_fetching<__T> __F;                                          \
  typename __F::__word __r, __g, __b, __a;                                     \
  if constexpr (__F::__isReal)                                                 \
    __asm__(__head ".v4.f32" __tail                                            \
            : "=f"(__r), "=f"(__g), "=f"(__b), "=f"(__a)__VA_ARGS__);          \
  else if constexpr (__F::__isSigned)                                          \
    __asm__(__head ".v4.s32" __tail                                            \
            : "=r"(__r), "=r"(__g), "=r"(__b), "=r"(__a)__VA_ARGS__);          \
  else                                                                         \
    __asm__(__head ".v4.u32" __tail                                            \
            : "=r"(__r), "=r"(__g), "=r"(__b), "=r"(__a)__VA_ARGS__);          \
  *__result = __F::__texel(__r, __g, __b, __a)

// Fetches from `__object`. `__axis` is the type of the coordinates, `__at`
// their vector, and `__rest` follows that.
#define __devhdr_ptx_dense(__head, __axis, __at, __rest, ...)                  \
  __devhdr_ptx_fetch(                                                          \
      __head,                                                                  \
      __axis " {%0, %1, %2, %3}, [%4, " __at "]" __rest ";", : "l"(__object),  \
      __VA_ARGS__)

// The same, and says in `__isResident` whether the texel is in memory.
#define __devhdr_ptx_sparse(__head, __axis, __at, __rest, ...)                 \
  unsigned short __found;                                                      \
  __devhdr_ptx_fetch("{.reg .pred __p; " __head,                               \
                     __axis " {%0, %1, %2, %3}|__p, [%5, " __at "]" __rest     \
                            "; selp.u16 %4, 1, 0, __p;}",                      \
                     , "=h"(__found) : "l"(__object), __VA_ARGS__);            \
  *__isResident = __found

// One component of four texels, by either of those.
#define __devhdr_ptx_gather_of(__fetch, __component)                           \
  {                                                                            \
    __fetch("tld4." __component ".2d", ".f32", "{%[__x], %[__y]}",             \
            "", [__x] "f"(__x), [__y] "f"(__y));                               \
    break;                                                                     \
  }
#define __devhdr_ptx_gather(__fetch)                                           \
  switch (__component) {                                                       \
  default:                                                                     \
    __devhdr_ptx_gather_of(__fetch, "r");                                      \
  case 1:                                                                      \
    __devhdr_ptx_gather_of(__fetch, "g");                                      \
  case 2:                                                                      \
    __devhdr_ptx_gather_of(__fetch, "b");                                      \
  case 3:                                                                      \
    __devhdr_ptx_gather_of(__fetch, "a");                                      \
  }
