// At run time the processor saturates a 32-bit result by itself. A constant out
// of range would be undefined.
template <class __To, class __From>
__devhdr_inline __To __devhdr_saturate(__From __x) {
  constexpr __To __most = ~0u >> __is_signed(__To), __least = ~__most;
  if (!__builtin_constant_p(__x))
    return __x;
  return __x != __x       ? 0
         : __x <= __least ? __least
         : __x >= __most  ? __most
                          : __To(__x);
}
