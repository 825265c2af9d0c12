template <class __T, __T __V> struct integral_constant {
  static constexpr __T value = __V;
  typedef __T value_type;
  typedef integral_constant type;
  constexpr operator __T() const { return __V; }
  constexpr __T operator()() const { return __V; }
};
template <class __T, __T __V> constexpr __T integral_constant<__T, __V>::value;

template <bool __V> using bool_constant = integral_constant<bool, __V>;

typedef integral_constant<bool, true> true_type;

typedef integral_constant<bool, false> false_type;

template <bool, class = void> struct enable_if {};
template <class __T> struct enable_if<true, __T> {
  typedef __T type;
};

template <class __T, class __U>
struct is_same : integral_constant<bool, __is_same(__T, __U)> {};
