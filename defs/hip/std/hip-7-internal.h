using ::size_t;

template <class __T> struct type_identity {
  typedef __T type;
};

template <class __T> struct remove_cv {
  typedef __remove_cv(__T) type;
};

template <class __T> struct add_lvalue_reference {
  typedef __add_lvalue_reference(__T) type;
};

template <class __T> struct add_rvalue_reference {
  typedef __add_rvalue_reference(__T) type;
};

template <class __T> __add_rvalue_reference(__T) declval() noexcept;

template <class __T> struct is_void : bool_constant<__is_void(__T)> {};

template <class __T>
struct alignment_of : integral_constant<size_t, alignof(__T)> {};

template <class __T, __T... __values> struct integer_sequence {
  typedef __T value_type;
  static constexpr size_t size() noexcept { return sizeof...(__values); }
};

template <size_t... __values>
using index_sequence = integer_sequence<size_t, __values...>;

template <size_t __count>
using make_index_sequence =
    __make_integer_seq<integer_sequence, size_t, __count>;
