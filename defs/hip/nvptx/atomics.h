template <int __scope, class __T>
__devhdr_inline __T __devhdr_atomic_add(__T *__address, __T __value) {
  if constexpr (__is_same(__T, float)) {
    // From Clang 23 the built-in adds floats in a loop, to keep denormals.
    if constexpr (__devhdr_loses_scope(__scope) || __clang_major__ >= 23)
      __devhdr_atom("add.f32", "f")
  } else if constexpr (__is_same(__T, double)) {
    if constexpr (__devhdr_loses_scope(__scope))
      __devhdr_atom("add.f64", "d")
  } else {
    __devhdr_atom_integer("add.u")
  }
  return __scoped_atomic_fetch_add(__address, __value, __ATOMIC_RELAXED,
                                   __scope);
}

template <class __T>
__devhdr_inline __T __devhdr_unsafe_add(__T *__address, __T __value) {
  return __devhdr_atomic_add<__MEMORY_SCOPE_DEVICE>(__address, __value);
}

template <int __scope, class __T>
__devhdr_inline __T __devhdr_atomic_exchange(__T *__address, __T __value) {
  __devhdr_atom_integer("exch.b");
  __scoped_atomic_exchange(__address, &__value, &__value, __ATOMIC_RELAXED,
                           __scope);
  return __value;
}

template <int __scope, class __T>
__devhdr_inline __T __devhdr_atomic_cas(__T *__address, __T __compare,
                                        __T __value) {
  // Before Clang 23 the built-in takes a loop for 16 bits.
  if constexpr (__is_same(__T, unsigned short) && __clang_major__ < 23) {
    __devhdr_atom_cas("16", "h")
  } else if constexpr (__devhdr_loses_scope(__scope) && sizeof(__T) == 4) {
    __devhdr_atom_cas("32", "r")
  } else if constexpr (__devhdr_loses_scope(__scope) && sizeof(__T) == 8) {
    __devhdr_atom_cas("64", "l")
  }
  __scoped_atomic_compare_exchange(__address, &__compare, &__value, false,
                                   __ATOMIC_RELAXED, __ATOMIC_RELAXED, __scope);
  return __compare;
}

template <int __scope, class __T>
__devhdr_inline __T __devhdr_atomic_min(__T *__address, __T __value) {
  if constexpr (__is_signed(__T)) {
    __devhdr_atom_integer("min.s")
  } else {
    __devhdr_atom_integer("min.u")
  }
  return __scoped_atomic_fetch_min(__address, __value, __ATOMIC_RELAXED,
                                   __scope);
}

template <int __scope, class __T>
__devhdr_inline __T __devhdr_atomic_max(__T *__address, __T __value) {
  if constexpr (__is_signed(__T)) {
    __devhdr_atom_integer("max.s")
  } else {
    __devhdr_atom_integer("max.u")
  }
  return __scoped_atomic_fetch_max(__address, __value, __ATOMIC_RELAXED,
                                   __scope);
}

template <int __scope, class __T>
__devhdr_inline __T __devhdr_atomic_and(__T *__address, __T __value) {
  __devhdr_atom_integer("and.b");
  return __scoped_atomic_fetch_and(__address, __value, __ATOMIC_RELAXED,
                                   __scope);
}

template <int __scope, class __T>
__devhdr_inline __T __devhdr_atomic_or(__T *__address, __T __value) {
  __devhdr_atom_integer("or.b");
  return __scoped_atomic_fetch_or(__address, __value, __ATOMIC_RELAXED,
                                  __scope);
}

template <int __scope, class __T>
__devhdr_inline __T __devhdr_atomic_xor(__T *__address, __T __value) {
  __devhdr_atom_integer("xor.b");
  return __scoped_atomic_fetch_xor(__address, __value, __ATOMIC_RELAXED,
                                   __scope);
}

template <int __scope>
__devhdr_inline unsigned __devhdr_atomic_inc(unsigned *__address,
                                             unsigned __limit) {
  if constexpr (__scope == __MEMORY_SCOPE_WRKGRP)
    return __nvvm_atom_cta_inc_gen_ui(__address, __limit);
  else if constexpr (__scope == __MEMORY_SCOPE_DEVICE)
    return __nvvm_atom_inc_gen_ui(__address, __limit);
  else
    return __nvvm_atom_sys_inc_gen_ui(__address, __limit);
}

template <int __scope>
__devhdr_inline unsigned __devhdr_atomic_dec(unsigned *__address,
                                             unsigned __limit) {
  if constexpr (__scope == __MEMORY_SCOPE_WRKGRP)
    return __nvvm_atom_cta_dec_gen_ui(__address, __limit);
  else if constexpr (__scope == __MEMORY_SCOPE_DEVICE)
    return __nvvm_atom_dec_gen_ui(__address, __limit);
  else
    return __nvvm_atom_sys_dec_gen_ui(__address, __limit);
}
