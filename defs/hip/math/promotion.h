template <class __T, bool = __is_integral(__T)> struct __devhdr_real {};
template <class __T> struct __devhdr_real<__T, true> {
  typedef double __type;
};
template <> struct __devhdr_real<float> {
  typedef float __type;
};
template <> struct __devhdr_real<double> {
  typedef double __type;
};

// The precision of a call with these arguments, if all are numbers. Beside a
// float, an integer is a double in hipRTC, as in C++, and a float in NVRTC.
template <class __T, class __U, class __V = __U, class = void>
struct __devhdr_mixed {};
template <class __T, class __U, class __V>
struct __devhdr_mixed<__T, __U, __V,
                      decltype(void(typename __devhdr_real<__T>::__type() +
                                    typename __devhdr_real<__U>::__type() +
                                    typename __devhdr_real<__V>::__type()))>
#ifdef __NVPTX__
    : __devhdr_real<decltype(__T() + __U() + __V())> {
};
#else
    : __devhdr_real<decltype(typename __devhdr_real<__T>::__type() +
                             typename __devhdr_real<__U>::__type() +
                             typename __devhdr_real<__V>::__type())> {
};
#endif
