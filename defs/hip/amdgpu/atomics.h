// An addition of reals that may be lost unless the memory is the device's own
// and coarse-grained.
template <class __T>
__devhdr_inline __T __devhdr_unsafe_add(__T *__address, __T __value) {
#if __has_cpp_attribute(_Clang::__atomic__)
  [[_Clang::__atomic__(no_fine_grained_memory, no_remote_memory,
                       ignore_denormal_mode)]] {
    return __scoped_atomic_fetch_add(__address, __value, __ATOMIC_RELAXED,
                                     __MEMORY_SCOPE_DEVICE);
  }
#elif defined(DEVHDR_AS_HIPRTC) && !defined(__gfx90a__)
  constexpr int __scope =
      sizeof(__T) == 8 ? __MEMORY_SCOPE_SYSTEM : __MEMORY_SCOPE_DEVICE;
  return __scoped_atomic_fetch_add(__address, __value, __ATOMIC_RELAXED,
                                   __scope);
#elif __has_builtin(__builtin_amdgcn_flat_atomic_fadd_f64) &&                  \
    defined(__HIP_DEVICE_COMPILE__) && !defined(__SPIRV__)
  if constexpr (sizeof(__T) == 8)
    return __builtin_amdgcn_flat_atomic_fadd_f64(__address, __value);
  else if (__builtin_amdgcn_is_shared(__address))
    return __scoped_atomic_fetch_add((__devhdr_local __T *)__address, __value,
                                     __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
  else
    return __builtin_amdgcn_global_atomic_fadd_f32(
        (__devhdr_global __T *)__address, __value);
#else
  return __scoped_atomic_fetch_add(__address, __value, __ATOMIC_RELAXED,
                                   __MEMORY_SCOPE_DEVICE);
#endif
}

template <int __scope, class __T>
__devhdr_inline __T __devhdr_atomic_add(__T *__address, __T __value) {
#ifdef __AMDGCN_UNSAFE_FP_ATOMICS__
  if constexpr (__is_floating_point(__T) && __scope == __MEMORY_SCOPE_DEVICE)
    return __devhdr_unsafe_add(__address, __value);
#endif
  if constexpr (__is_integral(__T) && __devhdr_takes_instruction(__scope))
    return __scoped_atomic_fetch_add(__address, __value, __ATOMIC_RELAXED,
                                     __scope);
  else
    __devhdr_any_memory {
      return __scoped_atomic_fetch_add(__address, __value, __ATOMIC_RELAXED,
                                       __scope);
    }
}

template <int __scope, class __T>
__devhdr_inline __T __devhdr_atomic_exchange(__T *__address, __T __value) {
  __devhdr_any_memory {
    __scoped_atomic_exchange(__address, &__value, &__value, __ATOMIC_RELAXED,
                             __scope);
  }
  return __value;
}

template <int __scope, class __T>
__devhdr_inline __T __devhdr_atomic_cas(__T *__address, __T __compare,
                                        __T __value) {
  __scoped_atomic_compare_exchange(__address, &__compare, &__value, false,
                                   __ATOMIC_RELAXED, __ATOMIC_RELAXED, __scope);
  return __compare;
}

template <int __scope, class __T>
__devhdr_inline __T __devhdr_atomic_min(__T *__address, __T __value) {
  __devhdr_update(__scoped_atomic_fetch_min, __value < __old ? __value : __old)
}

template <int __scope, class __T>
__devhdr_inline __T __devhdr_atomic_max(__T *__address, __T __value) {
  __devhdr_update(__scoped_atomic_fetch_max, __value > __old ? __value : __old)
}

template <int __scope, class __T>
__devhdr_inline __T __devhdr_atomic_and(__T *__address, __T __value) {
  __devhdr_update(__scoped_atomic_fetch_and, (__old & __value))
}

template <int __scope, class __T>
__devhdr_inline __T __devhdr_atomic_or(__T *__address, __T __value) {
  __devhdr_update(__scoped_atomic_fetch_or, __old | __value)
}

template <int __scope, class __T>
__devhdr_inline __T __devhdr_atomic_xor(__T *__address, __T __value) {
  __devhdr_update(__scoped_atomic_fetch_xor, __old ^ __value)
}

// SPIR-V has no instruction for this and the next.
template <int __scope>
__devhdr_inline unsigned __devhdr_atomic_inc(unsigned *__address,
                                             unsigned __limit) {
#ifndef __SPIRV__
  if (__devhdr_takes_instruction(__scope) || __devhdr_is_in_lds(__address))
    return __builtin_amdgcn_atomic_inc32(__address, __limit, __ATOMIC_RELAXED,
                                         "agent");
#endif
  return __devhdr_by_exchange<__scope>(__address, [=](unsigned __old) {
    return __old >= __limit ? 0 : __old + 1;
  });
}

template <int __scope>
__devhdr_inline unsigned __devhdr_atomic_dec(unsigned *__address,
                                             unsigned __limit) {
#ifndef __SPIRV__
  if (__devhdr_takes_instruction(__scope) || __devhdr_is_in_lds(__address))
    return __builtin_amdgcn_atomic_dec32(__address, __limit, __ATOMIC_RELAXED,
                                         "agent");
#endif
  return __devhdr_by_exchange<__scope>(__address, [=](unsigned __old) {
    return __old == 0 || __old > __limit ? __limit : __old - 1;
  });
}
