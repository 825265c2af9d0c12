__devhdr_inline __UINT64_TYPE__ __devhdr_append(__UINT64_TYPE__ __message,
                                                const char *__text,
                                                bool __isLast = false) {
  const char *__end = __text;
  while (*__end++) {
  }
  return __ockl_fprintf_append_string_n(__message, __text, int(__end - __text),
                                        __isLast);
}

// <assert.h> calls this too.
static inline __devhdr_device __attribute__((__noinline__)) void
__assert_fail(const char *__condition, const char *__file, unsigned __line,
              const char *__function) {
  const char __format[] = "%s:%u: %s: Device-side assertion `%s' failed.\n";
  __UINT64_TYPE__ __message =
      __devhdr_append(__ockl_fprintf_stderr_begin(), __format);
  __message = __ockl_fprintf_append_args(__devhdr_append(__message, __file), 1,
                                         __line, 0, 0, 0, 0, 0, 0, false);
  __devhdr_append(__devhdr_append(__message, __function), __condition, true);
  __builtin_trap();
}
