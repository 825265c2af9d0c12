extern "C" __devhdr_device void *__cuda_syscall_aligned_malloc(__SIZE_TYPE__,
                                                               __SIZE_TYPE__);
__devhdr_inline void *__devhdr_aligned_malloc(__SIZE_TYPE__ __bytes,
                                              __SIZE_TYPE__ __alignment) {
  return __cuda_syscall_aligned_malloc(__bytes, __alignment);
}

__devhdr_inline void __devhdr_aligned_free(void *__memory) { free(__memory); }
