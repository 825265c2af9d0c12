// Prints the opencl-c.h of a kernel's slice.
#include <devhdr/devhdr.h>

#include <stdio.h>
#include <string.h>

int main(void) {
  static char text[4096];
  const devhdr_file source = {"kernel.cl", text,
                              fread(text, 1, sizeof text, stdin)};
  const devhdr_program program = {.sources = &source, .source_count = 1};
  const devhdr_result *slice = devhdr_slice(NULL, &program);
  for (size_t i = 0; i < slice->file_count; ++i)
    if (strcmp(slice->files[i].path, "opencl-c.h") == 0)
      fputs(slice->files[i].text, stdout);
  const devhdr_status status = slice->status;
  devhdr_free(slice);
  return status;
}
