__device__ inline $Class::$Class(float __a) : $Class($Narrow(__a)) {}
__device__ inline $Class::$Class(double __a) : $Class(__double2$Word(__a)) {}
__device__ inline $Class::$Class(short __a) : $Class(__short2$Word_rn(__a)) {}
__device__ inline $Class::$Class(unsigned short __a)
    : $Class(__ushort2$Word_rn(__a)) {}
__device__ inline $Class::$Class(int __a) : $Class(__int2$Word_rn(__a)) {}
__device__ inline $Class::$Class(unsigned __a) : $Class(__uint2$Word_rn(__a)) {}
__device__ inline $Class::$Class(long __a) : $Class(__ll2$Word_rn(__a)) {}
__device__ inline $Class::$Class(unsigned long __a)
    : $Class(__ull2$Word_rn(__a)) {}
__device__ inline $Class::$Class(long long __a) : $Class(__ll2$Word_rn(__a)) {}
__device__ inline $Class::$Class(unsigned long long __a)
    : $Class(__ull2$Word_rn(__a)) {}

__device__ inline $Class &$Class::operator=(float __a) {
  return *this = $Class(__a);
}
__device__ inline $Class &$Class::operator=(double __a) {
  return *this = $Class(__a);
}
__device__ inline $Class &$Class::operator=(short __a) {
  return *this = $Class(__a);
}
__device__ inline $Class &$Class::operator=(unsigned short __a) {
  return *this = $Class(__a);
}
__device__ inline $Class &$Class::operator=(int __a) {
  return *this = $Class(__a);
}
__device__ inline $Class &$Class::operator=(unsigned __a) {
  return *this = $Class(__a);
}
__device__ inline $Class &$Class::operator=(long long __a) {
  return *this = $Class(__a);
}
__device__ inline $Class &$Class::operator=(unsigned long long __a) {
  return *this = $Class(__a);
}

__device__ inline $Class::operator float() const { return $Widen(*this); }
__device__ inline $Class::operator char() const {
#ifdef __CHAR_UNSIGNED__
  return __$Word2uchar_rz(*this);
#else
  return __$Word2char_rz(*this);
#endif
}
__device__ inline $Class::operator signed char() const {
  return __$Word2char_rz(*this);
}
__device__ inline $Class::operator unsigned char() const {
  return __$Word2uchar_rz(*this);
}
__device__ inline $Class::operator short() const {
  return __$Word2short_rz(*this);
}
__device__ inline $Class::operator unsigned short() const {
  return __$Word2ushort_rz(*this);
}
__device__ inline $Class::operator int() const { return __$Word2int_rz(*this); }
__device__ inline $Class::operator unsigned() const {
  return __$Word2uint_rz(*this);
}
__device__ inline $Class::operator long() const {
#if __SIZEOF_LONG__ == 4
  return __$Word2int_rz(*this);
#else
  return __$Word2ll_rz(*this);
#endif
}
__device__ inline $Class::operator unsigned long() const {
#if __SIZEOF_LONG__ == 4
  return __$Word2uint_rz(*this);
#else
  return __$Word2ull_rz(*this);
#endif
}
__device__ inline $Class::operator long long() const {
  return __$Word2ll_rz(*this);
}
__device__ inline $Class::operator unsigned long long() const {
  return __$Word2ull_rz(*this);
}
