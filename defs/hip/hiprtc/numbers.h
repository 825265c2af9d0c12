// hipRTC lists these types, where Clang's traits also take qualified, wider and
// newer ones.
template <class __T>
constexpr bool __devhdr_is_integer =
    __is_same(__T, bool) || __is_same(__T, char) || __is_same(__T, wchar_t) ||
    __is_same(__T, signed char) || __is_same(__T, unsigned char) ||
    __is_same(__T, short) || __is_same(__T, unsigned short) ||
    __is_same(__T, int) || __is_same(__T, unsigned) || __is_same(__T, long) ||
    __is_same(__T, unsigned long) || __is_same(__T, long long) ||
    __is_same(__T, unsigned long long);

template <class __T>
constexpr bool __devhdr_is_number =
    __devhdr_is_integer<__T> || __is_same(__T, float) || __is_same(__T, double);
