__device__ inline $Class::$Class(float __a) : __x($Narrow(__a).__x) {}
__device__ inline $Class::$Class(double __a) : __x(__double2$Word(__a).__x) {}
__device__ inline $Class::$Class(short __a) : __x(__short2$Word_rn(__a).__x) {}
__device__ inline $Class::$Class(unsigned short __a)
    : __x(__ushort2$Word_rn(__a).__x) {}
__device__ inline $Class::$Class(int __a) : __x(__int2$Word_rn(__a).__x) {}
__device__ inline $Class::$Class(unsigned __a)
    : __x(__uint2$Word_rn(__a).__x) {}
__device__ inline $Class::$Class(long __a) : __x(__ll2$Word_rn(__a).__x) {}
__device__ inline $Class::$Class(unsigned long __a)
    : __x(__ull2$Word_rn(__a).__x) {}
__device__ inline $Class::$Class(long long __a) : __x(__ll2$Word_rn(__a).__x) {}
__device__ inline $Class::$Class(unsigned long long __a)
    : __x(__ull2$Word_rn(__a).__x) {}

__device__ inline $Class &$Class::operator=(float __a) {
  __x = $Class(__a).__x;
  return *this;
}
__device__ inline $Class &$Class::operator=(double __a) {
  __x = $Class(__a).__x;
  return *this;
}
__device__ inline $Class &$Class::operator=(short __a) {
  __x = $Class(__a).__x;
  return *this;
}
__device__ inline $Class &$Class::operator=(unsigned short __a) {
  __x = $Class(__a).__x;
  return *this;
}
__device__ inline $Class &$Class::operator=(int __a) {
  __x = $Class(__a).__x;
  return *this;
}
__device__ inline $Class &$Class::operator=(unsigned __a) {
  __x = $Class(__a).__x;
  return *this;
}
__device__ inline $Class &$Class::operator=(long long __a) {
  __x = $Class(__a).__x;
  return *this;
}
__device__ inline $Class &$Class::operator=(unsigned long long __a) {
  __x = $Class(__a).__x;
  return *this;
}

__device__ inline $Class::operator float() const {
  return __devhdr_widen(*this);
}
__device__ inline $Class::operator char() const {
#ifdef __CHAR_UNSIGNED__
  return __$Word2uchar_rz(__devhdr_copy(*this));
#else
  return __$Word2char_rz(__devhdr_copy(*this));
#endif
}
__device__ inline $Class::operator signed char() const {
  return __$Word2char_rz(__devhdr_copy(*this));
}
__device__ inline $Class::operator unsigned char() const {
  return __$Word2uchar_rz(__devhdr_copy(*this));
}
__device__ inline $Class::operator short() const {
  return __$Word2short_rz(__devhdr_copy(*this));
}
__device__ inline $Class::operator unsigned short() const {
  return __$Word2ushort_rz(__devhdr_copy(*this));
}
__device__ inline $Class::operator int() const {
  return __$Word2int_rz(__devhdr_copy(*this));
}
__device__ inline $Class::operator unsigned() const {
  return __$Word2uint_rz(__devhdr_copy(*this));
}
__device__ inline $Class::operator long() const {
#if __SIZEOF_LONG__ == 4
  return __$Word2int_rz(__devhdr_copy(*this));
#else
  return __$Word2ll_rz(__devhdr_copy(*this));
#endif
}
__device__ inline $Class::operator unsigned long() const {
#if __SIZEOF_LONG__ == 4
  return __$Word2uint_rz(__devhdr_copy(*this));
#else
  return __$Word2ull_rz(__devhdr_copy(*this));
#endif
}
__device__ inline $Class::operator long long() const {
  return __$Word2ll_rz(__devhdr_copy(*this));
}
__device__ inline $Class::operator unsigned long long() const {
  return __$Word2ull_rz(__devhdr_copy(*this));
}
