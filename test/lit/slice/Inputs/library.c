// Uses libdevhdr from C, on several threads. The argument is an index file for
// a profile without double precision.
#include <devhdr/devhdr.h>

#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static devhdr_file file(const char *path, const char *text) {
  return (devhdr_file){path, text, strlen(text)};
}

static int declares(const devhdr_result *result, const char *name) {
  assert(result->status == DEVHDR_OK);
  for (size_t i = 0; i < result->file_count; ++i) {
    assert(strlen(result->files[i].text) == result->files[i].size);
    if (strcmp(result->files[i].path, "opencl-c.h") == 0)
      return strstr(result->files[i].text, name) != NULL;
  }
  abort();
}

static void refused(const devhdr_result *result, const char *cause) {
  assert(result->status == DEVHDR_BAD_INPUT && result->file_count == 0);
  assert(strstr(result->message, cause));
  devhdr_free(result);
}

static void *slices(void *unused) {
  const devhdr_file source =
      file("kernel.cl", "#include \"lib/a.h\"\n#include H\nF(tan, h) erfc");
  const devhdr_file headers[] = {
      file("lib/a.h", "#include \"../b.h\"\n"), file("b.h", "cbrt"),
      file("c.h", "hypot"), file("forced.h", "rootn"), file("d.h", "lgamma")};
  const char *options[] = {"-O2",     "-D",       "F(a,b)=a##b", "-DH=<c.h>",
                           "-Xclang", "-include", "-Xclang",     "forced.h"};
  const char *expression = "kernel<sinpi>";
  devhdr_program program = {.sources = &source,
                            .source_count = 1,
                            .headers = headers,
                            .header_count = COUNT(headers),
                            .options = options,
                            .option_count = COUNT(options),
                            .name_expressions = &expression,
                            .name_expression_count = 1};
  const devhdr_result *result = devhdr_slice(NULL, &program);
  const char *kept[] = {"erfc", "tanh", "cbrt", "hypot", "rootn", "sinpi"};
  for (size_t i = 0; i < COUNT(kept); ++i)
    assert(declares(result, kept[i]));
  assert(!declares(result, "lgamma") && !*result->message);
  devhdr_free(result);

  options[0] = "@more-options";
  result = devhdr_slice(NULL, &program);
  assert(declares(result, "lgamma") && strstr(result->message, options[0]));
  devhdr_free(result);

  program.option_count = 0;
  result = devhdr_slice(NULL, &program);
  assert(declares(result, "lgamma") && strstr(result->message, "kernel.cl:2:"));
  devhdr_free(result);

  result = devhdr_headers(NULL);
  assert(declares(result, "convert_double"));
  devhdr_free(result);
  return unused;
}

static const char *textOf(const devhdr_result *result, const char *path) {
  for (size_t i = 0; i < result->file_count; ++i)
    if (strcmp(result->files[i].path, path) == 0)
      return result->files[i].text;
  return NULL;
}

static void forRuntimes(void) {
  const devhdr_file sources[] = {
      file("prelude.h", "#define J(a, b) a##b\ncbrt"),
      file("kernel.cl", "_cl_erfc J(_cl_, tanh)\n#ifdef EXTRAS\n#include "
                        "<absent.h>\n#include <more.h>\n#endif")};
  const devhdr_file more = file("more.h", "lgamma");
  const char *options[] = {"-include", "prelude.h", "-DEXTRAS"};
  devhdr_program program = {.sources = sources,
                            .source_count = 2,
                            .headers = &more,
                            .header_count = 1,
                            .options = options,
                            .option_count = 2,
                            .language = "opencl",
                            .renamed_prefix = "_cl_"};
  const devhdr_result *result = devhdr_slice(NULL, &program);
  assert(!result->is_whole && !*result->message &&
         !textOf(result, "devhdr_hip.h"));
  assert(declares(result, "erfc") && declares(result, "tanh") &&
         declares(result, "lgamma") && !declares(result, "hypot"));
  assert(strstr(textOf(result, "opencl-c.whole.h"), "hypot"));
  devhdr_free(result);

  program.will_retry = 1;
  result = devhdr_slice(NULL, &program);
  assert(declares(result, "defined EXTRAS") && declares(result, "#error"));
  assert(!declares(result, "lgamma") && !textOf(result, "opencl-c.whole.h"));
  devhdr_free(result);
  program.option_count = 3;
  result = devhdr_slice(NULL, &program);
  assert(declares(result, "lgamma"));
  devhdr_free(result);

  program.language = "fortran";
  refused(devhdr_slice(NULL, &program), "unknown language");
}

static void badArguments(void) {
  devhdr_free(NULL);
  refused(devhdr_slice(NULL, NULL), "no sources");
  devhdr_file source = {"kernel.cl", NULL, 1};
  const char *option = NULL;
  devhdr_program program = {.source_count = 1};
  refused(devhdr_slice(NULL, &program), "sources is NULL");
  program.sources = &source;
  refused(devhdr_slice(NULL, &program), "text is NULL");
  source = (devhdr_file){NULL, "", 0};
  refused(devhdr_slice(NULL, &program), "path is NULL");
  source = (devhdr_file){"kernel.cl", calloc(65, 1 << 20), 65 << 20};
  refused(devhdr_slice(NULL, &program), "64 MiB");
  free((void *)source.text);
  source = file("kernel.cl", "");
  program.options = &option;
  program.option_count = 1;
  refused(devhdr_slice(NULL, &program), "option is NULL");
  option = "-I";
  refused(devhdr_slice(NULL, &program), "-I needs a value");

  // A later header's structure is taken until it sets what this library lacks.
  struct {
    devhdr_program program;
    size_t later;
  } grown = {{.sources = &source, .source_count = 1}, 0};
  const devhdr_result *result =
      devhdr_slice_sized(NULL, &grown.program, sizeof grown);
  assert(result->status == DEVHDR_OK);
  devhdr_free(result);
  grown.later = 1;
  refused(devhdr_slice_sized(NULL, &grown.program, sizeof grown),
          "does not have");
}

static void ownIndex(const char *path) {
  static char bytes[16 << 20];
  FILE *input = fopen(path, "rb");
  devhdr_index index = {bytes, fread(bytes, 1, sizeof bytes, input)};
  fclose(input);
  const devhdr_file source = file("kernel.cl", "convert_double erfc");
  const devhdr_program program = {.sources = &source, .source_count = 1};
  const devhdr_result *result = devhdr_slice(&index, &program);
  assert(declares(result, "erfc") && !declares(result, "convert_double"));

  bytes[index.size / 2] ^= 1;
  assert(declares(result, "erfc"));
  devhdr_free(result);
  refused(devhdr_headers(&index), "damaged");
  index.size = 3;
  refused(devhdr_headers(&index), "not an index");
}

int main(int argc, char **argv) {
  assert(argc == 2);
  pthread_t threads[4];
  for (size_t i = 0; i < COUNT(threads); ++i)
    pthread_create(&threads[i], NULL, slices, NULL);
  forRuntimes();
  badArguments();
  ownIndex(argv[1]);
  for (size_t i = 0; i < COUNT(threads); ++i)
    pthread_join(threads[i], NULL);
  printf("devhdr %s\n", devhdr_version());
}
