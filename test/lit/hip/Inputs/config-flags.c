// Prints the library's flags for a compile, one a line: those of the
// configuration argv[1] for the folder argv[2], and then those of NVRTC's
// options that follow.
#include <devhdr/devhdr.h>

#include <stdio.h>

static int print(const devhdr_result *result) {
  const int failed = result->status != DEVHDR_OK;
  if (failed)
    fprintf(stderr, "%s\n", result->message);
  for (size_t i = 0; i < result->flag_count; ++i)
    puts(result->flags[i]);
  for (size_t i = 0; i < result->llvm_flag_count; ++i)
    printf("-mllvm\n%s\n", result->llvm_flags[i]);
  devhdr_free(result);
  return failed;
}

int main(int argc, const char **argv) {
  return print(devhdr_config_flags(NULL, argv[1], argv[2])) ||
         print(devhdr_nvrtc_flags(NULL, argv + 3, (size_t)argc - 3));
}
