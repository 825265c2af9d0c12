// A volatile access passes the first cache.
struct __devhdr_load_afresh {
  template <class __Word>
  __devhdr_inline void __move(__Word &__word, void *__at) {
    typedef typename __devhdr_word<sizeof __word>::__type __Aliased;
    __word = *(volatile __Aliased *)__at;
  }
};

// A non-temporal one does not stay in it.
struct __devhdr_load_once {
  template <class __Word>
  __devhdr_inline void __move(__Word &__word, void *__at) {
    typedef typename __devhdr_word<sizeof __word>::__type __Aliased;
    __word = __builtin_nontemporal_load((__Aliased *)__at);
  }
};

struct __devhdr_store_once {
  template <class __Word>
  __devhdr_inline void __move(__Word &__word, void *__at) {
    typedef typename __devhdr_word<sizeof __word>::__type __Aliased;
    __builtin_nontemporal_store(__word, (__Aliased *)__at);
  }
};
