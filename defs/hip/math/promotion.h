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
template <class __T> using __devhdr_real_t = typename __devhdr_real<__T>::__type;

// The precision of a call with these arguments. Beside a float, an integer is a
// double in hipRTC, as in C++, and a float in NVRTC.
template <class __T, class __U = __T, class __V = __T>
#ifdef __NVPTX__
using __devhdr_promoted = __devhdr_real_t<decltype(
    __devhdr_real_t<__T>() + __devhdr_real_t<__U>() + __devhdr_real_t<__V>(), __T() + __U() + __V())>;
#else
using __devhdr_promoted =
    decltype(__devhdr_real_t<__T>() + __devhdr_real_t<__U>() + __devhdr_real_t<__V>());
#endif
