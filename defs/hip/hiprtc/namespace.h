namespace std {
using ::clock_t;
using ::ptrdiff_t;
#if HIP_VERSION_MAJOR < 7 && !defined(__HIP_NO_STD_DEFS__)
using ::int32_t;
using ::int64_t;
using ::size_t;
using ::uint32_t;
using ::uint64_t;
template <class> struct char_traits;
template <class __T, class = char_traits<__T>> class basic_istream;
template <class __T, class = char_traits<__T>> class basic_ostream;
typedef basic_istream<char> istream;
typedef basic_ostream<char> ostream;
#endif
} // namespace std
