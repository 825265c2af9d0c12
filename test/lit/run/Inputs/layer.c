// A user's layer, which prints the options of each build. With $PRETEND, it
// gives that as the platform's version.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const cl_icd_dispatch *next;

static cl_int build(cl_program program, cl_uint count,
                    const cl_device_id *devices, const char *options,
                    void (*notify)(cl_program, void *), void *data) {
  fprintf(stderr, "layer sees '%s'\n", options);
  return next->clBuildProgram(program, count, devices, options, notify, data);
}

static cl_int describe(cl_platform_id platform, cl_platform_info name,
                       size_t size, void *value, size_t *needed) {
  const char *version = getenv("PRETEND");
  if (!version || name != CL_PLATFORM_VERSION)
    return next->clGetPlatformInfo(platform, name, size, value, needed);
  if (value)
    strcpy(value, version);
  if (needed)
    *needed = strlen(version) + 1;
  return CL_SUCCESS;
}

cl_int clGetLayerInfo(cl_layer_info name, size_t size, void *value,
                      size_t *needed) {
  if (name != CL_LAYER_API_VERSION)
    return CL_INVALID_VALUE;
  *(cl_layer_api_version *)value = CL_LAYER_API_VERSION_100;
  return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint count, const cl_icd_dispatch *target,
                   cl_uint *ownCount, const cl_icd_dispatch **own) {
  static const cl_icd_dispatch table = {.clBuildProgram = build,
                                        .clGetPlatformInfo = describe};
  next = target;
  *own = &table;
  *ownCount = sizeof table / sizeof(void *);
  return CL_SUCCESS;
}
