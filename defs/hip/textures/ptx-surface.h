// The body of a function that reads or writes a surface in `__mode`, through
// __small or __w.
#define __devhdr_ptx_surface(__access, __head, __at, ...)                      \
  static_assert(sizeof(__T) <= 16 && !(sizeof(__T) & (sizeof(__T) - 1)),       \
                "a surface's element has 1, 2, 4, 8 or 16 bytes");             \
  switch (__mode) {                                                            \
  case cudaBoundaryModeZero:                                                   \
    __access(__head, ".zero ",                                                 \
             "[%[__object], " __at "]", [__object] "l"(__object),              \
             __VA_ARGS__);                                                     \
    break;                                                                     \
  case cudaBoundaryModeClamp:                                                  \
    __access(__head, ".clamp ",                                                \
             "[%[__object], " __at "]", [__object] "l"(__object),              \
             __VA_ARGS__);                                                     \
    break;                                                                     \
  case cudaBoundaryModeTrap:                                                   \
    __access(__head, ".trap ",                                                 \
             "[%[__object], " __at "]", [__object] "l"(__object),              \
             __VA_ARGS__);                                                     \
    break;                                                                     \
  }

// Reads into __small or __w. A surface holds plain bytes, so the size of __T
// decides the instruction.
#define __devhdr_ptx_read(__head, __mode, __at, ...)                           \
  if (sizeof(__T) <= 2)                                                        \
    __asm__ __volatile__(__head ".b%[__bits]" __mode " {%0}, " __at ";"        \
                         : "=h"(__small)                                       \
                         : [__bits] "n"(8 * sizeof(__T)), __VA_ARGS__          \
                         : "memory");                                          \
  else if (sizeof(__T) == 4)                                                   \
    __asm__ __volatile__(__head ".b32" __mode " {%0}, " __at ";"               \
                         : "=r"(__w[0])                                        \
                         : __VA_ARGS__                                         \
                         : "memory");                                          \
  else if (sizeof(__T) == 8)                                                   \
    __asm__ __volatile__(__head ".v2.b32" __mode " {%0, %1}, " __at ";"        \
                         : "=r"(__w[0]), "=r"(__w[1])                          \
                         : __VA_ARGS__                                         \
                         : "memory");                                          \
  else                                                                         \
    __asm__ __volatile__(                                                      \
        __head ".v4.b32" __mode " {%0, %1, %2, %3}, " __at ";"                 \
        : "=r"(__w[0]), "=r"(__w[1]), "=r"(__w[2]), "=r"(__w[3])               \
        : __VA_ARGS__                                                          \
        : "memory")

// Writes from __small or __w, by the size of __T.
#define __devhdr_ptx_write(__head, __mode, __at, ...)                          \
  if (sizeof(__T) <= 2)                                                        \
    __asm__ __volatile__(__head ".b%[__bits]" __mode __at ", {%0};"            \
                         :                                                     \
                         : "h"(__small), [__bits] "n"(8 * sizeof(__T)),        \
                           __VA_ARGS__                                         \
                         : "memory");                                          \
  else if (sizeof(__T) == 4)                                                   \
    __asm__ __volatile__(__head ".b32" __mode __at ", {%0};"                   \
                         :                                                     \
                         : "r"(__w[0]), __VA_ARGS__                            \
                         : "memory");                                          \
  else if (sizeof(__T) == 8)                                                   \
    __asm__ __volatile__(__head ".v2.b32" __mode __at ", {%0, %1};"            \
                         :                                                     \
                         : "r"(__w[0]), "r"(__w[1]), __VA_ARGS__               \
                         : "memory");                                          \
  else                                                                         \
    __asm__ __volatile__(__head ".v4.b32" __mode __at ", {%0, %1, %2, %3};"    \
                         :                                                     \
                         : "r"(__w[0]), "r"(__w[1]), "r"(__w[2]), "r"(__w[3]), \
                           __VA_ARGS__                                         \
                         : "memory")
