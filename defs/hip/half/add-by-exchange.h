template <class __T, __T (*__add)(__T, __T)>
__devhdr_small __T __devhdr_add_by_exchange(__T *__address, __T __value) {
  __T __old, __sum;
  __scoped_atomic_load(__address, &__old, __ATOMIC_RELAXED,
                       __MEMORY_SCOPE_DEVICE);
  __devhdr_any_memory {
    do
      __sum = __add(__old, __value);
    while (!__scoped_atomic_compare_exchange(__address, &__old, &__sum, false,
                                             __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                             __MEMORY_SCOPE_DEVICE));
  }
  return __old;
}
