template <class __T, class = void> struct __devhdr_texel {
  typedef __T __channel;
};
template <class __T> struct __devhdr_texel<__T, decltype(void(&__T::x))> {
  typedef decltype(__T::x) __channel;
};
