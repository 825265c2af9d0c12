// Clang knows this class only in std itself, so a later <initializer_list> must
// find itself included already.
#define _INITIALIZER_LIST
#define _LIBCPP_INITIALIZER_LIST
namespace std {
template <class __T> class initializer_list {
  const __T *__first = nullptr;
  __SIZE_TYPE__ __count = 0;

public:
  typedef __T value_type;
  typedef const __T &reference, &const_reference, *iterator, *const_iterator;
  typedef __SIZE_TYPE__ size_type;

  constexpr initializer_list() noexcept {}
  constexpr size_type size() const noexcept { return __count; }
  constexpr iterator begin() const noexcept { return __first; }
  constexpr iterator end() const noexcept { return __first + __count; }
};
} // namespace std
