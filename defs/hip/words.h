// The widest access that an alignment allows.
template <int> struct __devhdr_word {
  typedef unsigned __type
      __attribute__((__ext_vector_type__(4), __may_alias__));
};
template <> struct __devhdr_word<8> {
  typedef unsigned long long __type __attribute__((__may_alias__));
};
template <> struct __devhdr_word<4> {
  typedef unsigned __type __attribute__((__may_alias__));
};
template <> struct __devhdr_word<2> {
  typedef unsigned short __type __attribute__((__may_alias__));
};
template <> struct __devhdr_word<1> {
  typedef unsigned char __type;
};

// `__Access::__move(ours, at)` moves one word from or to memory. A template
// argument loses `may_alias`, so it casts `at` itself.
template <class __Access, class __T>
__devhdr_inline __T __devhdr_load_words(const __T *__address) {
  typedef typename __devhdr_word<alignof(__T)>::__type __Word;
  struct {
    __Word __each[sizeof(__T) / sizeof(__Word)];
  } __words;
  __Word *__at = (__Word *)__address;
  for (__Word &__word : __words.__each)
    __Access::__move(__word, __at++);
  return __builtin_bit_cast(__T, __words);
}

template <class __Access, class __T>
__devhdr_inline void __devhdr_store_words(__T *__address, const __T &__value) {
  typedef typename __devhdr_word<alignof(__T)>::__type __Word;
  __Word __words[sizeof(__T) / sizeof(__Word)];
  __builtin_memcpy(__words, &__value, sizeof __words);
  __Word *__at = (__Word *)__address;
  for (__Word &__word : __words)
    __Access::__move(__word, __at++);
}
