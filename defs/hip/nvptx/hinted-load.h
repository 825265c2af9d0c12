struct __devhdr_ld$Hint {
  template <class __Word>
  __devhdr_inline void __move(__Word &__word, void *__at) {
    if constexpr (sizeof __word == 16) {
      __asm__ volatile("ld.global.$Hint.v4.b32 {%0, %1, %2, %3}, [%4];"
                       : "=r"(__word[0]), "=r"(__word[1]), "=r"(__word[2]),
                         "=r"(__word[3])
                       : "l"(__at)
                       : "memory");
    } else if constexpr (sizeof __word == 8) {
      __asm__ volatile("ld.global.$Hint.b64 %0, [%1];"
                       : "=l"(__word)
                       : "l"(__at)
                       : "memory");
    } else if constexpr (sizeof __word == 4) {
      __asm__ volatile("ld.global.$Hint.b32 %0, [%1];"
                       : "=r"(__word)
                       : "l"(__at)
                       : "memory");
    } else if constexpr (sizeof __word == 2) {
      __asm__ volatile("ld.global.$Hint.b16 %0, [%1];"
                       : "=h"(__word)
                       : "l"(__at)
                       : "memory");
    } else {
      // PTX has no register of 8 bits.
      unsigned short __wide;
      __asm__ volatile("ld.global.$Hint.u8 %0, [%1];"
                       : "=h"(__wide)
                       : "l"(__at)
                       : "memory");
      __word = __wide;
    }
  }
};
