// What malloc gave is kept just before what is returned.
__devhdr_inline void *__devhdr_aligned_malloc(__SIZE_TYPE__ __bytes,
                                              __SIZE_TYPE__ __alignment) {
  __SIZE_TYPE__ __total;
  if (__builtin_add_overflow(__bytes, __alignment + sizeof(void *), &__total))
    return nullptr;
  void **const __whole = (void **)malloc(__total);
  if (__whole == nullptr)
    return nullptr;
  void **const __aligned = __builtin_align_up(__whole + 1, __alignment);
  __aligned[-1] = __whole;
  return __aligned;
}

__devhdr_inline void __devhdr_aligned_free(void *__memory) {
  if (__memory != nullptr)
    free(((void **)__memory)[-1]);
}
