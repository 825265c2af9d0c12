namespace std {
enum class align_val_t : __SIZE_TYPE__;
} // namespace std

__devhdr_device void *
    __devhdr_new(__SIZE_TYPE__,
                 std::align_val_t) __asm__("_ZnwmSt11align_val_t");
__devhdr_device void *
    __devhdr_new_array(__SIZE_TYPE__,
                       std::align_val_t) __asm__("_ZnamSt11align_val_t");
inline __devhdr_device void *__devhdr_new(__SIZE_TYPE__ __bytes,
                                          std::align_val_t __alignment) {
  return __devhdr_aligned_malloc(__bytes ? __bytes : 1,
                                 (__SIZE_TYPE__)__alignment);
}
inline __devhdr_device void *__devhdr_new_array(__SIZE_TYPE__ __bytes,
                                                std::align_val_t __alignment) {
  return operator new(__bytes, __alignment);
}

__devhdr_device void
__devhdr_delete(void *, std::align_val_t) __asm__("_ZdlPvSt11align_val_t");
__devhdr_device void
__devhdr_delete(void *, __SIZE_TYPE__,
                std::align_val_t) __asm__("_ZdlPvmSt11align_val_t");
__devhdr_device void
__devhdr_delete_array(void *,
                      std::align_val_t) __asm__("_ZdaPvSt11align_val_t");
__devhdr_device void
__devhdr_delete_array(void *, __SIZE_TYPE__,
                      std::align_val_t) __asm__("_ZdaPvmSt11align_val_t");
inline __devhdr_device void __devhdr_delete(void *__memory, std::align_val_t) {
  __devhdr_aligned_free(__memory);
}
inline __devhdr_device void __devhdr_delete(void *__memory, __SIZE_TYPE__,
                                            std::align_val_t __alignment) {
  operator delete(__memory, __alignment);
}
inline __devhdr_device void
__devhdr_delete_array(void *__memory, std::align_val_t __alignment) {
  operator delete(__memory, __alignment);
}
inline __devhdr_device void
__devhdr_delete_array(void *__memory, __SIZE_TYPE__,
                      std::align_val_t __alignment) {
  operator delete[](__memory, __alignment);
}
