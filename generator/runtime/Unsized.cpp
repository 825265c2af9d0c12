// The symbols that programs linked against 0.2 call. Their structures have that
// release's sizes. devhdr.h gives these names to inline functions, so it cannot
// be included here.
#include <cstddef>

#pragma GCC visibility push(default)
extern "C" {

struct devhdr_result;
struct devhdr_index;
struct devhdr_program;
struct devhdr_device;

const devhdr_result *devhdr_slice_sized(const devhdr_index *,
                                        const devhdr_program *, std::size_t);
const devhdr_result *devhdr_device_flags_sized(const devhdr_index *,
                                               const devhdr_device *,
                                               std::size_t);

const devhdr_result *devhdr_slice(const devhdr_index *index,
                                  const devhdr_program *program) {
  return devhdr_slice_sized(index, program,
                            3 * (sizeof(void *) + sizeof(std::size_t)));
}

const devhdr_result *devhdr_device_flags(const devhdr_index *index,
                                         const devhdr_device *device) {
  return devhdr_device_flags_sized(index, device,
                                   (4 * sizeof(void *)) + (2 * sizeof(int)));
}
}
#pragma GCC visibility pop
