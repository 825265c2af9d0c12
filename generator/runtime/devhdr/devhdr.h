/* libdevhdr: Clang's device headers, for programs that compile at run time.
 *
 * Link the CMake target devhdr::runtime, or use `pkg-config devhdr`.
 *
 *     devhdr_file source = {"kernel.cl", text, size};
 *     devhdr_program program = {.sources = &source, .source_count = 1};
 *     const devhdr_result *slice = devhdr_slice(NULL, &program);
 *     if (slice->status != DEVHDR_OK)
 *       fprintf(stderr, "%s\n", slice->message);
 *     for (size_t i = 0; i < slice->file_count; ++i)
 *       add_to_virtual_file_system("/devhdr/", &slice->files[i]);
 *     devhdr_free(slice);
 *
 * The library has no state, so any thread may call it at any time. It never
 * exits, prints or throws. It keeps no pointer to what it is given.
 *
 * A later release may add members at the end of devhdr_program, devhdr_device
 * and devhdr_result. Start the first two as all zeros, which is each member's
 * default. The inline functions below tell the library their sizes, so a
 * program keeps working with later libraries. From another language, call the
 * _sized functions with the sizes of your own declarations.
 */
#ifndef DEVHDR_DEVHDR_H
#define DEVHDR_DEVHDR_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-*,performance-enum-size): this is C. */

typedef enum devhdr_status {
  DEVHDR_OK,
  /* An argument, a source or an index is at fault, or past a limit. */
  DEVHDR_BAD_INPUT,
  DEVHDR_OUT_OF_MEMORY
} devhdr_status;

/* A named buffer. */
typedef struct devhdr_file {
  const char *path;
  const char *text;
  size_t size;
} devhdr_file;

/* What each call returns. It is never NULL, and all that it points to lasts
 * until devhdr_free. */
typedef struct devhdr_result {
  devhdr_status status;
  /* The error; or, on success, any notes, one a line. Never NULL. */
  const char *message;
  /* Paths are relative to one folder. Give the compiler that folder with
   * -isystem. Each text has a 0 after it, which Clang needs. */
  const devhdr_file *files;
  size_t file_count;
  /* Arguments for Clang. */
  const char *const *flags;
  size_t flag_count;
  /* Options for LLVM, each of which Clang takes after -mllvm. They stand apart
   * since they hold for the whole process. */
  const char *const *llvm_flags;
  size_t llvm_flag_count;
  /* Not 0 if devhdr_slice had to give the whole headers. */
  int is_whole;
} devhdr_result;

/* Does nothing for NULL. */
void devhdr_free(const devhdr_result *result);

/* The bytes of a file that `devhdr generate --index` wrote, for your own defs
 * or profile. Pass NULL for the universal headers, which are built in. */
typedef struct devhdr_index {
  const void *bytes;
  size_t size;
} devhdr_index;

/* Gives the whole headers. */
const devhdr_result *devhdr_headers(const devhdr_index *index);

/* All that the compiler will read. Leave zero what you do not have. */
typedef struct devhdr_program {
  /* The main file, and any prelude of yours that is only in memory. */
  const devhdr_file *sources;
  size_t source_count;
  /* Files in memory that may be included, as clCompileProgram and
   * hiprtcCreateProgram take them. Other includes are read from the disk. */
  const devhdr_file *headers;
  size_t header_count;
  /* The arguments of Clang, NVRTC or hipRTC, one an element. Those that define
   * macros or find files count (-D, -I, -isystem, -include and so on), as do
   * CPATH and its kin in the environment; the rest are ignored. */
  const char *const *options;
  size_t option_count;
  /* "opencl", "hip" or "cuda": the slice then holds only the files that such a
   * program reads. NULL leaves it to a -x among the options, or gives all. */
  const char *language;
  /* What hiprtcAddNameExpression or nvrtcAddNameExpression was given. */
  const char *const *name_expressions;
  size_t name_expression_count;
  /* Set it if a prelude that is not among the sources gives each built-in a
   * second name: "_cl_" for `#define sin _cl_sin`. */
  const char *renamed_prefix;
  /* Not 0 if you compile again with the whole headers after a failure. The
   * slice is then smaller and quicker to make, and gives an error if it proves
   * too small. */
  size_t will_retry;
  /* If it is not 0, a program of more bytes than this, includes counted, gets
   * the whole headers. For one compile they can cost less than a long scan. */
  size_t scan_limit;
} devhdr_program;

/* Gives the headers with only what `program` can name. It compiles with them
 * just as with the whole headers. If an include is not found, the slice comes
 * with a copy of those, which it reads if the compiler finds that file. Where
 * no slice is safe, this gives the whole headers, and says why in `message`. A
 * program of more than 64 MiB is refused. */
const devhdr_result *devhdr_slice_sized(const devhdr_index *index,
                                        const devhdr_program *program,
                                        size_t program_size);
static __inline const devhdr_result *
devhdr_slice(const devhdr_index *index, const devhdr_program *program) {
  return devhdr_slice_sized(index, program, sizeof *program);
}

/* OpenCL's cl_device_id points to this. */
struct _cl_device_id; /* NOLINT(bugprone-reserved-identifier) */

/* A device, and how its programs are compiled. Only get_info is needed. */
typedef struct devhdr_device {
  /* clGetDeviceInfo, or a function of yours that answers as it does. */
  int32_t (*get_info)(struct _cl_device_id *id, uint32_t name, size_t size,
                      void *value, size_t *size_returned);
  struct _cl_device_id *id;
  /* The target. NULL gives spir or spir64, and "" leaves it to you. */
  const char *triple;
  /* The program's -cl-std=, such as "CL3.0". NULL gives the device's highest
   * 1.x, as clBuildProgram does without that option. */
  const char *language;
  /* Your Clang's major version. With 0 the flags serve every Clang. */
  int clang_version;
  /* With 0 the flags are for clang -cc1 and CompilerInvocation. */
  int for_driver;
  /* 1 if you give Clang opencl-c.h. With 0 the flags are for Clang's table of
   * built-ins, and include opencl-c-extra.h if the device needs it. */
  size_t reads_full_header;
} devhdr_device;

/* Gives the flags that make Clang and the universal headers describe `device`:
 * those of `devhdr import-clinfo` and then `devhdr flags`. */
const devhdr_result *devhdr_device_flags_sized(const devhdr_index *index,
                                               const devhdr_device *device,
                                               size_t device_size);
static __inline const devhdr_result *
devhdr_device_flags(const devhdr_index *index, const devhdr_device *device) {
  return devhdr_device_flags_sized(index, device, sizeof *device);
}

/* Gives what "cuda.cfg" or "hip.cfg" holds, for Clang's driver and for headers
 * that it will find in `folder`. Add the architecture and the source. */
const devhdr_result *devhdr_config_flags(const devhdr_index *index,
                                         const char *name, const char *folder);

/* Gives the arguments for Clang's driver that nvrtcCompileProgram's `options`
 * mean, to put after those of "cuda.cfg". One that Clang cannot honour is an
 * error that names it. */
const devhdr_result *devhdr_nvrtc_flags(const devhdr_index *index,
                                        const char *const *options,
                                        size_t option_count);

/* The release, as "1.2.3". */
const char *devhdr_version(void);

/* NOLINTEND(modernize-*,performance-enum-size) */

#ifdef __cplusplus
}
#endif

#endif
