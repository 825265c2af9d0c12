// Runs `__head`.v4.TYPE`__tail` with the type that suits __T, into __texel.
#define __devhdr_ptx_fetch_as(__word, __out, __text, ...)                      \
  __word __w[4];                                                               \
  __asm__(__text                                                               \
          : __out(__w[0]), __out(__w[1]), __out(__w[2]), __out(__w[3]),        \
            "=h"(__found)                                                      \
          : [__object] "l"(__object), __VA_ARGS__);                            \
  __texel = __devhdr_to_texel<__T>(__w)
#define __devhdr_ptx_fetch(__head, __tail, ...)                                \
  unsigned short __found;                                                      \
  if (__is_same(typename __devhdr_texel<__T>::__channel, float)) {             \
    __devhdr_ptx_fetch_as(float, "=f", __head ".v4.f32" __tail, __VA_ARGS__);  \
  } else if (typename __devhdr_texel<__T>::__channel(-1) < 0) {                \
    __devhdr_ptx_fetch_as(int, "=r", __head ".v4.s32" __tail, __VA_ARGS__);    \
  } else {                                                                     \
    __devhdr_ptx_fetch_as(int, "=r", __head ".v4.u32" __tail, __VA_ARGS__);    \
  }

// Fetches from `__object`. `__axis` is the
// type of its coordinates, `__at` their vector, and `__rest` follows that.
#define __devhdr_ptx_dense(__head, __axis, __at, __rest, ...)                  \
  __devhdr_ptx_fetch(                                                          \
      __head, __axis " {%0, %1, %2, %3}, [%[__object], " __at "]" __rest ";",  \
      __VA_ARGS__)

// The same, and says in `__isResident` whether the texel is in memory.
#define __devhdr_ptx_sparse(__head, __axis, __at, __rest, ...)                 \
  __devhdr_ptx_fetch("{.reg .pred __p; " __head,                               \
                     __axis " {%0, %1, %2, %3}|__p, [%[__object], " __at       \
                            "]" __rest "; selp.u16 %4, 1, 0, __p;}",           \
                     __VA_ARGS__);                                             \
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
