// Runs kernel.cl, read from standard input, on the first OpenCL device.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { Count = 256, GroupSize = 64 };

static void require(int holds, const char *what) {
  if (holds)
    return;
  fprintf(stderr, "failed: %s\n", what);
  exit(1);
}
#define CALL(call) require((call) == CL_SUCCESS, #call)

static cl_kernel build(cl_context context, cl_device_id device) {
  static char text[1 << 16];
  require(fread(text, 1, sizeof text - 1, stdin) > 0, "reading the kernel");
  const char *source = text;
  cl_program program =
      clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  const char *options = "-D__undef_cl_khr_local_int32_extended_atomics";
  if (clBuildProgram(program, 1, &device, options, NULL, NULL) != CL_SUCCESS) {
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof text,
                          text, NULL);
    require(0, text);
  }
  return clCreateKernel(program, "run", NULL);
}

int main(void) {
  cl_platform_id platform = NULL;
  cl_device_id device = NULL;
  CALL(clGetPlatformIDs(1, &platform, NULL));
  CALL(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
  cl_kernel kernel = build(context, device);

  float in[Count];
  float out[Count][3] = {0};
  int count = 0;
  for (int i = 0; i < Count; ++i)
    in[i] = (float)(i - 64) / 32;
  void *data[] = {in, out, &count};
  const size_t sizes[] = {sizeof in, sizeof out, sizeof count};
  cl_mem buffers[3];
  for (cl_uint i = 0; i < 3; ++i) {
    buffers[i] =
        clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizes[i], data[i], NULL);
    CALL(clSetKernelArg(kernel, i, sizeof(cl_mem), &buffers[i]));
  }
  const size_t global = Count;
  const size_t local = GroupSize;
  CALL(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global, &local, 0, NULL,
                              NULL));
  for (int i = 1; i < 3; ++i)
    CALL(clEnqueueReadBuffer(queue, buffers[i], CL_TRUE, 0, sizes[i], data[i],
                             0, NULL, NULL));

  for (int i = 0; i < Count; ++i) {
    require(fabs(out[i][0] - sin(in[i] * M_PI)) < 1e-5, "the sine");
    require(out[i][1] == fmin(fmax(rint(in[i] * 100), 0), 255),
            "the conversion");
    require(out[i][2] == in[i ^ 1], "the neighbour");
  }
  require(count == Count * 4, "the count of bits");

  char name[256];
  CALL(clGetPlatformInfo(platform, CL_PLATFORM_NAME, sizeof name, name, NULL));
  printf("%s: all results are right\n", name);
  return 0;
}
