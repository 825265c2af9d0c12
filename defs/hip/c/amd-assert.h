// <assert.h> calls this too.
static inline __devhdr_device __attribute__((__noinline__, __cold__)) void
__assert_fail(const char *__condition, const char *__file, unsigned __line, const char *__function) {
  __UINT64_TYPE__ __message = __ockl_fprintf_stderr_begin();
  const auto __append = [&](const char *__text, bool __isLast) {
    __UINT64_TYPE__ __bytes = 0;
    while (__text[__bytes++]) {
    }
    __message = __ockl_fprintf_append_string_n(__message, __text, __bytes, __isLast);
  };
  __append("%s:%u: %s: Assertion `%s' failed.\n", false);
  __append(__file, false);
  __message = __ockl_fprintf_append_args(__message, 1, __line, 0, 0, 0, 0, 0, 0, false);
  __append(__function, false);
  __append(__condition, true);
  __builtin_trap();
}
