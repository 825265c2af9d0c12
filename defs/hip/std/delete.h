// The symbols of operator delete, with and without a size. Clang emits each
// only if nothing else defines it.
__devhdr_device void __devhdr_delete(void *) __asm__("_ZdlPv");
__devhdr_device void __devhdr_delete(void *, __SIZE_TYPE__) __asm__("_ZdlPvm");
__devhdr_device void __devhdr_delete_array(void *) __asm__("_ZdaPv");
__devhdr_device void __devhdr_delete_array(void *,
                                           __SIZE_TYPE__) __asm__("_ZdaPvm");
inline __devhdr_device void __devhdr_delete(void *__memory) { free(__memory); }
inline __devhdr_device void __devhdr_delete(void *__memory, __SIZE_TYPE__) {
  operator delete(__memory);
}
inline __devhdr_device void __devhdr_delete_array(void *__memory) {
  operator delete(__memory);
}
inline __devhdr_device void __devhdr_delete_array(void *__memory,
                                                  __SIZE_TYPE__) {
  operator delete[](__memory);
}
