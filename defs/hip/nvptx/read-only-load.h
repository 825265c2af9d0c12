struct __devhdr_load_read_only {
  template <class __Word>
  __devhdr_inline void __move(__Word &__word, void *__at) {
    if constexpr (sizeof __word == 16)
      __word = __nvvm_ldg_ui4((__Word *)__at);
    else
      __word = __ldg((__Word *)__at);
  }
};
