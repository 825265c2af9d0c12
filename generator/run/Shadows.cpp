#include "run/Shadows.h"

#include <algorithm>
#include <cstring>
#include <mutex>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include <pthread.h>

namespace devhdr::run {
namespace {

/// As any kernel does, it holds a reference to the application's program.
struct ShadowKernel {
  cl_program program;
  /// The application's own references.
  size_t references = 1;
};

struct State {
  State();
  std::mutex mutex;
  std::unordered_map<cl_program, HeldProgram> shadows;
  std::unordered_map<cl_kernel, ShadowKernel> kernels;
};

/// Never freed: applications release their objects in exit handlers.
// NOLINTNEXTLINE(bugprone-throwing-static-initialization)
State &state = *new State;

State::State() {
  const auto unlock = [] { state.mutex.unlock(); };
  pthread_atfork([] { state.mutex.lock(); }, unlock, unlock);
}

/// Calls `call` on the shadow of `program` if it has one, and else on itself.
template <typename Call> auto onBuilt(cl_program program, Call call) {
  const HeldProgram shadow = shadowOf(program);
  return call(shadow ? shadow.get() : program);
}

/// Null unless it is a shadow's kernel.
cl_program programOf(cl_kernel kernel) {
  const std::scoped_lock lock(state.mutex);
  const auto found = state.kernels.find(kernel);
  return found == state.kernels.end() ? nullptr : found->second.program;
}

void adopt(cl_kernel kernel, cl_program program) {
  if (kernel == nullptr)
    return;
  next.clRetainProgram(program);
  const std::scoped_lock lock(state.mutex);
  state.kernels.insert_or_assign(kernel, ShadowKernel{program});
}

cl_int releaseProgram(cl_program program) noexcept {
  // Released last, and with no lock: it may run the context's callbacks.
  HeldProgram shadow;
  std::unique_lock lock(state.mutex);
  if (const auto found = state.shadows.find(program);
      found == state.shadows.end()) {
    lock.unlock();
  } else {
    cl_uint references = 0;
    next.clGetProgramInfo(program, CL_PROGRAM_REFERENCE_COUNT,
                          sizeof references, &references, nullptr);
    if (references == 1)
      shadow = std::move(state.shadows.extract(found).mapped());
  }
  return next.clReleaseProgram(program);
}

/// Each shadow holds a reference that the application must not see.
cl_int getContextInfo(cl_context context, cl_context_info name, size_t size,
                      void *value, size_t *sizeNeeded) noexcept {
  const cl_int status =
      next.clGetContextInfo(context, name, size, value, sizeNeeded);
  if (status != CL_SUCCESS || name != CL_CONTEXT_REFERENCE_COUNT ||
      value == nullptr)
    return status;
  const std::scoped_lock lock(state.mutex);
  for (const auto &[program, shadow] : state.shadows) {
    cl_context own = nullptr;
    next.clGetProgramInfo(program, CL_PROGRAM_CONTEXT, sizeof(cl_context),
                          static_cast<void *>(&own), nullptr);
    *static_cast<cl_uint *>(value) -= own == context ? 1 : 0;
  }
  return status;
}

cl_int getProgramInfo(cl_program program, cl_program_info name, size_t size,
                      void *value, size_t *sizeNeeded) noexcept {
  const auto ask = [&](cl_program asked) {
    return next.clGetProgramInfo(asked, name, size, value, sizeNeeded);
  };
  return name == CL_PROGRAM_SOURCE || name == CL_PROGRAM_REFERENCE_COUNT
             ? ask(program)
             : onBuilt(program, ask);
}

cl_int getProgramBuildInfo(cl_program program, cl_device_id device,
                           cl_program_build_info name, size_t size, void *value,
                           size_t *sizeNeeded) noexcept {
  const HeldProgram shadow = shadowOf(program);
  const auto ask = [&](size_t size, void *value, size_t *sizeNeeded) {
    return next.clGetProgramBuildInfo(shadow ? shadow.get() : program, device,
                                      name, size, value, sizeNeeded);
  };
  if (!shadow || name != CL_PROGRAM_BUILD_OPTIONS)
    return ask(size, value, sizeNeeded);

  // PoCL gives the options as it has rewritten them, after our one word.
  size_t length = 0;
  if (const cl_int status = ask(0, nullptr, &length); status != CL_SUCCESS)
    return status;
  std::string options(length, '\0');
  ask(length, options.data(), nullptr);
  const size_t space = options.find(' ');
  options.erase(0, space == std::string::npos ? length - 1 : space + 1);
  if (value != nullptr && size < options.size())
    return CL_INVALID_VALUE;
  if (value != nullptr)
    std::memcpy(value, options.data(), options.size());
  if (sizeNeeded != nullptr)
    *sizeNeeded = options.size();
  return CL_SUCCESS;
}

cl_program linkProgram(cl_context context, cl_uint deviceCount,
                       const cl_device_id *devices, const char *options,
                       cl_uint inputCount, const cl_program *inputs,
                       void (*notify)(cl_program, void *), void *userData,
                       cl_int *status) noexcept {
  std::vector<HeldProgram> shadows;
  std::vector<cl_program> built;
  for (cl_program input :
       std::span(inputs, inputs != nullptr ? inputCount : 0)) {
    const HeldProgram &shadow = shadows.emplace_back(shadowOf(input));
    built.push_back(shadow ? shadow.get() : input);
  }
  return next.clLinkProgram(context, deviceCount, devices, options, inputCount,
                            built.empty() ? inputs : built.data(), notify,
                            userData, status);
}

cl_kernel createKernel(cl_program program, const char *name,
                       cl_int *status) noexcept {
  return onBuilt(program, [&](cl_program built) {
    cl_kernel kernel = next.clCreateKernel(built, name, status);
    if (built != program)
      adopt(kernel, program);
    return kernel;
  });
}

cl_int createKernelsInProgram(cl_program program, cl_uint room,
                              cl_kernel *kernels, cl_uint *count) noexcept {
  return onBuilt(program, [&](cl_program built) {
    cl_uint ownCount = 0;
    cl_uint *made = count != nullptr ? count : &ownCount;
    const cl_int status =
        next.clCreateKernelsInProgram(built, room, kernels, made);
    if (status == CL_SUCCESS && built != program && kernels != nullptr)
      for (cl_kernel kernel : std::span(kernels, std::min(room, *made)))
        adopt(kernel, program);
    return status;
  });
}

cl_kernel cloneKernel(cl_kernel source, cl_int *status) noexcept {
  cl_kernel kernel = next.clCloneKernel(source, status);
  if (cl_program program = programOf(source))
    adopt(kernel, program);
  return kernel;
}

cl_int retainKernel(cl_kernel kernel) noexcept {
  {
    const std::scoped_lock lock(state.mutex);
    if (const auto found = state.kernels.find(kernel);
        found != state.kernels.end())
      ++found->second.references;
  }
  return next.clRetainKernel(kernel);
}

cl_int releaseKernel(cl_kernel kernel) noexcept {
  cl_program freed = nullptr;
  {
    const std::scoped_lock lock(state.mutex);
    if (const auto found = state.kernels.find(kernel);
        found != state.kernels.end() && --found->second.references == 0)
      freed = state.kernels.extract(found).mapped().program;
  }
  const cl_int status = next.clReleaseKernel(kernel);
  if (freed != nullptr)
    releaseProgram(freed);
  return status;
}

cl_int getKernelInfo(cl_kernel kernel, cl_kernel_info name, size_t size,
                     void *value, size_t *sizeNeeded) noexcept {
  const cl_int status =
      next.clGetKernelInfo(kernel, name, size, value, sizeNeeded);
  if (status == CL_SUCCESS && name == CL_KERNEL_PROGRAM && value != nullptr)
    if (cl_program program = programOf(kernel))
      *static_cast<cl_program *>(value) = program;
  return status;
}

} // namespace

HeldProgram shadowOf(cl_program program) {
  const std::scoped_lock lock(state.mutex);
  const auto found = state.shadows.find(program);
  return found == state.shadows.end() ? nullptr : found->second;
}

HeldProgram exchangeShadow(cl_program program, HeldProgram shadow) {
  const std::scoped_lock lock(state.mutex);
  auto former = state.shadows.extract(program);
  if (shadow)
    state.shadows.emplace(program, std::move(shadow));
  return former ? std::move(former.mapped()) : nullptr;
}

bool hasShadowKernels(cl_program program) {
  const std::scoped_lock lock(state.mutex);
  return state.shadows.contains(program) &&
         std::ranges::any_of(state.kernels, [&](const auto &entry) {
           return entry.second.program == program;
         });
}

void forwardToShadows(cl_icd_dispatch &layer) {
  layer.clReleaseProgram = releaseProgram;
  layer.clGetContextInfo = getContextInfo;
  layer.clGetProgramInfo = getProgramInfo;
  layer.clGetProgramBuildInfo = getProgramBuildInfo;
  layer.clLinkProgram = linkProgram;
  layer.clCreateKernel = createKernel;
  layer.clCreateKernelsInProgram = createKernelsInProgram;
  layer.clCloneKernel = cloneKernel;
  layer.clRetainKernel = retainKernel;
  layer.clReleaseKernel = releaseKernel;
  layer.clGetKernelInfo = getKernelInfo;
}

} // namespace devhdr::run
