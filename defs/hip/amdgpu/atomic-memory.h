// PCIe carries only addition, exchange and compare-and-exchange. On the host's
// or another device's memory, any other atomic instruction may do nothing.

// Without this, a Clang that has it takes all memory for the device's own.
#if __has_cpp_attribute(_Clang::__atomic__)
#define __devhdr_any_memory                                                    \
  [[_Clang::__atomic__(fine_grained_memory, remote_memory)]]
#else
#define __devhdr_any_memory
#endif

// Whether an update may take its instruction, wherever the address points.
constexpr bool __devhdr_takes_instruction(int __scope) {
#if defined(DEVHDR_DEVICE_MEMORY_ATOMICS) || defined(DEVHDR_AS_HIPRTC)
  return __scope != __MEMORY_SCOPE_SYSTEM;
#elif defined(__gfx940__) || defined(__gfx941__) || defined(__gfx942__) ||     \
    defined(__gfx950__) || defined(__gfx9_4_generic__) || defined(__GFX12__)
  // These do it in their own cache, unless the host must see it.
  return __scope != __MEMORY_SCOPE_SYSTEM;
#else
  return false;
#endif
}

__devhdr_inline bool __devhdr_is_in_lds(const void *__address) {
#ifdef __HIP_DEVICE_COMPILE__
  return __builtin_amdgcn_is_shared(__address);
#else
  return false;
#endif
}

// An update that any memory takes. One that would change nothing is a load.
template <int __scope, class __T, class __Next>
__devhdr_inline __T __devhdr_by_exchange(__T *__address, __Next __next) {
  __T __old = __scoped_atomic_load_n(__address, __ATOMIC_RELAXED, __scope);
  __devhdr_any_memory {
    for (bool __stored = false; !__stored && __next(__old) != __old;)
      __stored = __scoped_atomic_compare_exchange_n(
          __address, &__old, __next(__old), false, __ATOMIC_RELAXED,
          __ATOMIC_RELAXED, __scope);
  }
  return __old;
}

// The body of an integer update that PCIe lacks. `__next` is of `__old`.
#ifdef DEVHDR_AS_HIPRTC
#define __devhdr_update(__fetch, __next)                                       \
  if constexpr (__devhdr_takes_instruction(__scope))                           \
    return __fetch(__address, __value, __ATOMIC_RELAXED, __scope);             \
  __devhdr_any_memory {                                                        \
    return __fetch(__address, __value, __ATOMIC_RELAXED, __scope);             \
  }
#else
#define __devhdr_update(__fetch, __next)                                       \
  if (__devhdr_takes_instruction(__scope) || __devhdr_is_in_lds(__address))    \
    return __fetch(__address, __value, __ATOMIC_RELAXED, __scope);             \
  return __devhdr_by_exchange<__scope>(                                        \
      __address, [=](__T __old) -> __T { return __next; });
#endif
