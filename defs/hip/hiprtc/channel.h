template <class __T> struct __devhdr_texel {
  static_assert(__is_same(__T, char) || __is_same(__T, unsigned char) ||
                    __is_same(__T, short) || __is_same(__T, unsigned short) ||
                    __is_same(__T, int) || __is_same(__T, unsigned) ||
                    __is_same(__T, float),
                "a texel is 1, 2 or 4 of char, short, int or float");
  typedef __T __channel;
};
template <class __T>
struct __devhdr_texel<HIP_vector_type<__T, 1>> : __devhdr_texel<__T> {};
template <class __T>
struct __devhdr_texel<HIP_vector_type<__T, 2>> : __devhdr_texel<__T> {};
template <class __T>
struct __devhdr_texel<HIP_vector_type<__T, 4>> : __devhdr_texel<__T> {};
