template <class __T>
struct is_integral : integral_constant<bool, __devhdr_is_integer<__T>> {};

template <class __T>
struct is_floating_point
    : integral_constant<bool, __is_same(__T, float) || __is_same(__T, double) ||
                                  __is_same(__T, long double)> {};

template <class __T>
struct is_arithmetic : integral_constant<bool, __devhdr_is_number<__T>> {};

template <class __T>
struct is_signed
    : integral_constant<bool, __devhdr_is_number<__T> &&__is_signed(__T)> {};
