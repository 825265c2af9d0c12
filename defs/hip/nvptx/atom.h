// PTX's `atom`, for where Clang's built-ins will not do: before Clang 23 they
// ignore the scope.
constexpr bool __devhdr_loses_scope(int __scope) {
  return __clang_major__ < 23 && __scope != __MEMORY_SCOPE_DEVICE;
}

// The scope counts only in global memory, where an instruction that says so is
// shorter. Clang 19 would test for it even when it knows.
#if __clang_major__ >= 20
#define __devhdr_is_global(__address) __nvvm_isspacep_global(__address)
#define __devhdr_ptx_space ".global"
#else
#define __devhdr_is_global(__address) true
#define __devhdr_ptx_space ""
#endif

// `__rest` is the instruction after its scope, and what follows the operands.
#define __devhdr_atom_in_scope(__rest, ...)                                    \
  if constexpr (__scope == __MEMORY_SCOPE_WRKGRP)                              \
    __asm__ volatile("atom.cta" __rest : __VA_ARGS__ : "memory");              \
  else if constexpr (__scope == __MEMORY_SCOPE_DEVICE)                         \
    __asm__ volatile("atom.gpu" __rest : __VA_ARGS__ : "memory");              \
  else                                                                         \
    __asm__ volatile("atom.sys" __rest : __VA_ARGS__ : "memory")

// Returns from the function, if the address is global.
#define __devhdr_atom(__operation, __register)                                 \
  if (__devhdr_is_global(__address)) {                                         \
    __T __old;                                                                 \
    __devhdr_atom_in_scope(                                                    \
        __devhdr_ptx_space "." __operation " %0, [%1], %2;",                   \
        "=" __register(__old) : "l"(__address), __register(__value));          \
    return __old;                                                              \
  }

// The same for an integer of either size, if the scope needs it.
#define __devhdr_atom_integer(__operation)                                     \
  if constexpr (__devhdr_loses_scope(__scope) && sizeof(__T) == 4) {           \
    __devhdr_atom(__operation "32", "r")                                       \
  } else if constexpr (__devhdr_loses_scope(__scope) && sizeof(__T) == 8) {    \
    __devhdr_atom(__operation "64", "l")                                       \
  }

#define __devhdr_atom_cas(__bits, __register)                                  \
  if (__devhdr_is_global(__address)) {                                         \
    __T __old;                                                                 \
    __devhdr_atom_in_scope(__devhdr_ptx_space ".cas.b" __bits                  \
                                              " %0, [%1], %2, %3;",            \
                           "=" __register(__old) : "l"(__address),             \
                           __register(__compare), __register(__value));        \
    return __old;                                                              \
  }

// AMD's built-ins must be told of the host's memory. These need not be.
#define __devhdr_any_memory
