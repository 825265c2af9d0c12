struct __devhdr_st$Hint {
  template <class __Word>
  __devhdr_inline void __move(__Word &__word, void *__at) {
    if constexpr (sizeof __word == 16)
      __asm__ volatile("st.global.$Hint.v4.b32 [%0], {%1, %2, %3, %4};"
                       :
                       : "l"(__at), "r"(__word[0]), "r"(__word[1]),
                         "r"(__word[2]), "r"(__word[3])
                       : "memory");
    else if constexpr (sizeof __word == 8)
      __asm__ volatile("st.global.$Hint.b64 [%0], %1;"
                       :
                       : "l"(__at), "l"(__word)
                       : "memory");
    else if constexpr (sizeof __word == 4)
      __asm__ volatile("st.global.$Hint.b32 [%0], %1;"
                       :
                       : "l"(__at), "r"(__word)
                       : "memory");
    else if constexpr (sizeof __word == 2)
      __asm__ volatile("st.global.$Hint.b16 [%0], %1;"
                       :
                       : "l"(__at), "h"(__word)
                       : "memory");
    else
      __asm__ volatile("st.global.$Hint.u8 [%0], %1;"
                       :
                       : "l"(__at), "h"((unsigned short)__word)
                       : "memory");
  }
};
