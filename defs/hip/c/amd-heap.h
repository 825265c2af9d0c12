__devhdr_inline void *malloc(__SIZE_TYPE__ __bytes) {
  return (void *)__ockl_dm_alloc(__bytes);
}
__devhdr_inline void free(void *__memory) {
  __ockl_dm_dealloc((__UINT64_TYPE__)__memory);
}
