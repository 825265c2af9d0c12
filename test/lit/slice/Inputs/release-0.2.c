// A program as 0.2's header compiled it. Each structure has other bytes after
// it, which the library must not take for new members.
#include <assert.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct File {
  const char *path, *text;
  size_t size;
};
struct Result {
  int status;
  const char *message;
  const struct File *files;
  size_t fileCount;
  const char *const *flags;
  size_t flagCount;
};
struct Program {
  const struct File *sources;
  size_t sourceCount;
  const struct File *headers;
  size_t headerCount;
  const char *const *options;
  size_t optionCount;
};
struct Device {
  int32_t (*getInfo)(void *, uint32_t, size_t, void *, size_t *);
  void *id;
  const char *triple, *language;
  int clangVersion, forDriver;
};

const struct Result *devhdr_slice(const void *, const struct Program *);
const struct Result *devhdr_device_flags(const void *, const struct Device *);
void devhdr_free(const struct Result *);

// NOLINTNEXTLINE(readability-non-const-parameter): OpenCL's signature.
static int32_t refuse(void *id, uint32_t name, size_t size, void *value,
                      size_t *returned) {
  (void)name, (void)size, (void)value, (void)returned;
  ++*(int *)id;
  return -30;
}

int main(void) {
  struct {
    struct Program program;
    char afterProgram[64];
    struct Device device;
    char afterDevice[64];
  } given;
  memset(&given, 0xff, sizeof given);

  const struct File source = {"kernel.cl", "OP", 2};
  const char *option = "-DOP=erfc";
  given.program = (struct Program){&source, 1, NULL, 0, &option, 1};
  const struct Result *result = devhdr_slice(NULL, &given.program);
  assert(result->status == 0 && !*result->message);
  const struct File *file = result->files;
  while (strcmp(file->path, "opencl-c.h") != 0)
    assert(++file != result->files + result->fileCount);
  assert(strstr(file->text, "erfc") && !strstr(file->text, "lgamma"));
  devhdr_free(result);

  int calls = 0;
  given.device = (struct Device){refuse, &calls, NULL, NULL, 0, 0};
  result = devhdr_device_flags(NULL, &given.device);
  assert(result->status == 1 && calls > 0);
  devhdr_free(result);
}
