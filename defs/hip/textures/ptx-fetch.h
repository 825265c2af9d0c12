// Runs `__head`.v4.TYPE`__tail` with the type that suits __T, into __texel.
#define __devhdr_ptx_fetch(__head, __tail, ...)                                \
  if (__is_same(typename __devhdr_texel<__T>::__channel, float)) {             \
    __devhdr_ptx_fetch_as(float, "=f", __head ".v4.f32" __tail, __VA_ARGS__);  \
  } else if (typename __devhdr_texel<__T>::__channel(-1) < 0) {                \
    __devhdr_ptx_fetch_as(int, "=r", __head ".v4.s32" __tail, __VA_ARGS__);    \
  } else {                                                                     \
    __devhdr_ptx_fetch_as(int, "=r", __head ".v4.u32" __tail, __VA_ARGS__);    \
  }
#define __devhdr_ptx_fetch_as(__word, __out, __text, ...)                      \
  __word __w[4];                                                               \
  __asm__(__text                                                               \
          : __out(__w[0]), __out(__w[1]), __out(__w[2]), __out(__w[3]),        \
            "=h"(__found)                                                      \
          : __VA_ARGS__);                                                      \
  __texel = __devhdr_to_texel<__T>(__w)
