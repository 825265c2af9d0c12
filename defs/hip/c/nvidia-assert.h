extern "C" __devhdr_device __attribute__((__noreturn__)) void
__assertfail(const char *, const char *, unsigned, const char *, __SIZE_TYPE__);
__devhdr_inline void __assert_fail(const char *__condition, const char *__file,
                                   unsigned __line, const char *__function) {
  __assertfail(__condition, __file, __line, __function, sizeof(char));
}
