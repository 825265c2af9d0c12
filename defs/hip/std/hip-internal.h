// Where hipRTC has its integers and traits. MIOpen takes them from here.
namespace __hip_internal {
typedef __hip_int8_t int8_t;
typedef __hip_int16_t int16_t;
typedef __hip_int32_t int32_t;
typedef __hip_int64_t int64_t;
typedef __hip_uint8_t uint8_t;
typedef __hip_uint16_t uint16_t;
typedef __hip_uint32_t uint32_t;
typedef __hip_uint64_t uint64_t;
#ifndef DEVHDR_AS_HIPRTC
using namespace __devhdr_std;
// For a kernel that has these in place of int64_t and uint64_t.
using ::__hip_int64_t;
using ::__hip_uint64_t;
#endif
template <bool, class __T, class> struct conditional {
  typedef __T type;
};
template <class __T, class __U> struct conditional<false, __T, __U> {
  typedef __U type;
};
template <class __T> struct is_trivial : bool_constant<__is_trivial(__T)> {};
template <class __T>
struct is_standard_layout : bool_constant<__is_standard_layout(__T)> {};
} // namespace __hip_internal
