template <class __T, bool = __devhdr_is_integer<__T>> struct __devhdr_real {};
template <class __T> struct __devhdr_real<__T, true> {
  typedef double __type;
};

// The precision of a call with these arguments, if all are numbers. Not all are
// floats, since those have an overload of their own.
template <class __T, class __U, class __V = __U,
          bool = __devhdr_is_number<__T> && __devhdr_is_number<__U> &&
                 __devhdr_is_number<__V>>
struct __devhdr_mixed {
#if HIP_VERSION_MAJOR < 7
  // hipRTC 6 first asks which number each converts to. For a half that is
  // ambiguous, and an error even if another overload would serve.
  static void __take(...), __take(_Float16), __take(float), __take(double),
      __take(long double), __take(int), __take(unsigned), __take(long),
      __take(unsigned long), __take(long long), __take(unsigned long long);
  typedef decltype(__take(*(__T *)0), __take(*(__U *)0),
                   __take(*(__V *)0)) __each_converts;
#endif
};
template <class __T, class __U, class __V>
struct __devhdr_mixed<__T, __U, __V, true> {
  typedef double __type;
};
