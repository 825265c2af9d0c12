// A user's preload, which finds what it wraps with RTLD_NEXT.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>

int puts(const char *text) {
  int (*next)(const char *) = dlsym(RTLD_NEXT, "puts");
  fputs(next == puts ? "itself: " : "wrapped: ", stdout);
  return next == puts ? 0 : next(text);
}
