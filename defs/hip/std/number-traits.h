template <class __T>
struct is_integral : integral_constant<bool, __is_integral(__T)> {};

template <class __T>
struct is_floating_point : integral_constant<bool, __is_floating_point(__T)> {};

template <class __T>
struct is_arithmetic : integral_constant<bool, __is_arithmetic(__T)> {};

template <class __T>
struct is_signed : integral_constant<bool, __is_signed(__T)> {};
