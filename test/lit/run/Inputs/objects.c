// Uses OpenCL's programs and kernels in every way that could show that another
// program stands in for one, and prints what it sees.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define SHOW(value) printf("%s: %ld\n", #value, (long)(value))

static cl_device_id device;
static cl_context context;
static const char *const source =
    "kernel void k(global float *p) { *p = F(*p); }\nkernel void other() {}";

static cl_program create(const char *text) {
  return clCreateProgramWithSource(context, 1, &text, NULL, NULL);
}

static cl_uint references(cl_program program) {
  cl_uint count = 0;
  clGetProgramInfo(program, CL_PROGRAM_REFERENCE_COUNT, sizeof count, &count,
                   NULL);
  return count;
}

static cl_uint contextReferences(void) {
  cl_uint count = 0;
  clGetContextInfo(context, CL_CONTEXT_REFERENCE_COUNT, sizeof count, &count,
                   NULL);
  return count;
}

static cl_build_status status(cl_program program) {
  cl_build_status status = 99;
  clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_STATUS, sizeof status,
                        &status, NULL);
  return status;
}

static cl_program programOf(cl_kernel kernel) {
  cl_program program = NULL;
  clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof program, &program, NULL);
  return program;
}

static void notified(cl_program program, void *expected) {
  SHOW(program == expected);
  SHOW(status(program));
}

static _Atomic int isDestroyed;
static void destroyed(cl_context unused, void *data) { isDestroyed = 1; }

static float resultOf(cl_program program, float x) {
  cl_command_queue queue =
      clCreateCommandQueueWithProperties(context, device, NULL, NULL);
  cl_mem buffer =
      clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof x, &x, NULL);
  cl_kernel kernel = clCreateKernel(program, "k", NULL);
  const size_t one = 1;
  clSetKernelArg(kernel, 0, sizeof buffer, &buffer);
  clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &one, &one, 0, NULL, NULL);
  clEnqueueReadBuffer(queue, buffer, 1, 0, sizeof x, &x, 0, NULL, NULL);
  clFinish(queue);
  clReleaseKernel(kernel);
  clReleaseMemObject(buffer);
  clReleaseCommandQueue(queue);
  return x;
}

static void kernelsAndRebuilds(void) {
  cl_program program = create(source);
  SHOW(status(program));
  SHOW(clBuildProgram(program, 0, NULL, "-DF=sqrt", notified, program));
  SHOW(contextReferences());
  char text[200];
  size_t size = 0;
  SHOW(clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_OPTIONS, 8, text,
                             NULL));
  SHOW(clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_OPTIONS, 9, text,
                             &size));
  SHOW(size);
  clGetProgramInfo(program, CL_PROGRAM_KERNEL_NAMES, sizeof text, text, NULL);
  puts(text);

  // Wrong arguments change nothing.
  SHOW(clBuildProgram(program, 1, NULL, "-DF=exp", NULL, NULL));
  SHOW(clBuildProgram(program, 0, NULL, "-DF=exp", NULL, text));
  SHOW(status(program));

  cl_kernel kernels[2];
  SHOW(clCreateKernelsInProgram(program, 2, kernels, NULL));
  cl_kernel clone = clCloneKernel(kernels[0], NULL);
  clRetainKernel(clone);
  SHOW(references(program));
  SHOW(clBuildProgram(program, 0, NULL, "-DF=exp", notified, program));
  clReleaseKernel(kernels[0]);
  clReleaseKernel(kernels[1]);
  clReleaseKernel(clone);

  // Only the clone keeps it now.
  clReleaseProgram(program);
  SHOW(programOf(clone) == program);
  SHOW(references(program));
  clGetProgramInfo(program, CL_PROGRAM_SOURCE, sizeof text, text, NULL);
  puts(text);
  clRetainProgram(program);
  clReleaseKernel(clone);

  SHOW(clBuildProgram(program, 0, NULL, "-DF=absent", notified, program));
  SHOW(clCreateKernel(program, "k", NULL) == NULL);
  SHOW(clBuildProgram(program, 0, NULL, "-DF=floor", NULL, NULL));
  SHOW(references(program));
  clReleaseProgram(program);
  SHOW(contextReferences());
}

static void *buildMany(void *failures) {
  for (int i = 0; i < 2; ++i) {
    cl_program program = create(source);
    *(int *)failures += !!clBuildProgram(program, 0, NULL, "-DF=sqrt", 0, 0);
    cl_kernel kernel = clCreateKernel(program, "k", NULL);
    clReleaseProgram(program);
    *(int *)failures += programOf(kernel) != program;
    clReleaseKernel(kernel);
  }
  return NULL;
}

/// A child must not find a lock taken by a thread that it does not have.
static void threadsAndForks(void) {
  cl_program program = create(source);
  clBuildProgram(program, 0, NULL, "-DF=sqrt", NULL, NULL);
  pthread_t threads[3];
  int failures[3] = {0};
  for (int i = 0; i < 3; ++i)
    pthread_create(&threads[i], NULL, buildMany, &failures[i]);
  int stuck = 0;
  for (int i = 0; i < 20; ++i) {
    int ending = 0;
    if (fork() == 0) {
      alarm(20);
      _exit(status(program));
    }
    wait(&ending);
    stuck += ending != 0;
  }
  SHOW(stuck);
  for (int i = 0; i < 3; ++i) {
    pthread_join(threads[i], NULL);
    SHOW(failures[i]);
  }
  clReleaseProgram(program);
}

static void linksAndBinaries(void) {
  cl_program parts[] = {
      create("float f(float); kernel void k(global float *p) { *p = f(*p); }"),
      create("float f(float x) { return hypot(x, 4); }")};
  for (int i = 0; i < 2; ++i)
    SHOW(clCompileProgram(parts[i], 0, NULL, NULL, 0, NULL, NULL, notified,
                          parts[i]));
  cl_program linked =
      clLinkProgram(context, 0, NULL, NULL, 2, parts, NULL, NULL, NULL);
  SHOW(resultOf(linked, 3));

  cl_program program = create(source);
  clBuildProgram(program, 1, &device, "-DF=cbrt", NULL, NULL);
  size_t size = 0;
  clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL);
  const unsigned char *binary = malloc(size);
  clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL);
  cl_program loaded = clCreateProgramWithBinary(context, 1, &device, &size,
                                                &binary, NULL, NULL);
  SHOW(clBuildProgram(loaded, 0, NULL, NULL, NULL, NULL));
  SHOW(resultOf(loaded, 30));
  cl_program all[] = {parts[0], parts[1], linked, program, loaded};
  for (int i = 0; i < 5; ++i)
    clReleaseProgram(all[i]);
}

int main(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
  cl_platform_id platform;
  clGetPlatformIDs(1, &platform, NULL);
  clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
  SHOW(clBuildProgram(NULL, 0, NULL, NULL, NULL, NULL));

  // The context goes only if every program of it has.
  context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  clSetContextDestructorCallback(context, destroyed, NULL);
  kernelsAndRebuilds();
  threadsAndForks();
  linksAndBinaries();
  clReleaseContext(context);
  // PoCL's own threads may drop the last reference.
  for (int i = 0; i < 1000 && !isDestroyed; ++i)
    usleep(10000);
  SHOW(isDestroyed);
}
