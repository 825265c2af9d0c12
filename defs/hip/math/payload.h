// The argument of nan() as a decimal, octal or hexadecimal number, or else 0.
__devhdr_inline unsigned long long __devhdr_payload(const char *__tag) {
  unsigned __base = 10;
#ifdef DEVHDR_AS_HIPRTC
  // hipRTC stops at the x.
  if (*__tag == '0')
    __base = 8;
#else
  if (*__tag == '0')
    __base = (__tag[1] | 32) == 'x' ? (__tag += 2, 16) : 8;
#endif
  unsigned long long __number = 0;
  for (; *__tag; ++__tag) {
    const unsigned __digit =
        *__tag < 'A' ? *__tag - '0' : (*__tag | 32) - 'a' + 10;
    if (__digit >= __base || (*__tag > '9' && *__tag < 'A'))
      return 0;
    __number = __number * __base + __digit;
  }
  return __number;
}
