// The OpenCL layer: its entry points, and the two calls that compile.
#include "run/Pocl.h"
#include "run/Report.h"
#include "run/Shadows.h"

#include <algorithm>
#include <cstring>
#include <functional>

namespace devhdr::run {
namespace {

/// The answer of one of the clGet*Info calls, as a list.
template <typename Element, typename Query, typename... Arguments>
std::vector<Element> ask(Query query, Arguments... arguments) {
  size_t size = 0;
  cl_int status = query(arguments..., 0, nullptr, &size);
  // NOLINTNEXTLINE(bugprone-sizeof-expression): handles are pointers.
  std::vector<Element> answer(size / sizeof(Element));
  if (status == CL_SUCCESS && size != 0)
    status =
        query(arguments..., size, static_cast<void *>(answer.data()), nullptr);
  if (status != CL_SUCCESS)
    throw Untouched("a query gave the error " + std::to_string(status));
  return answer;
}

template <typename... Arguments> std::string askText(Arguments... arguments) {
  const std::vector<char> text = ask<char>(arguments...);
  return {text.begin(), std::ranges::find(text, '\0')};
}

std::string sourceOf(cl_program program) {
  return askText(next.clGetProgramInfo, program, CL_PROGRAM_SOURCE);
}

using Notify = void (*)(cl_program, void *);

/// What clBuildProgram and clCompileProgram have in common.
struct Request {
  cl_program program;
  const char *options;
  Notify notify;
  void *userData;
  /// Makes the application's call, with these in place of the above.
  std::function<cl_int(cl_program, const char *, Notify, void *)> call;
  cl_uint headerCount = 0;
  const cl_program *headers = nullptr;
  const char **headerNames = nullptr;
};

std::vector<File> headersOf(const Request &request) {
  std::vector<File> headers;
  for (cl_uint i = 0; i < request.headerCount; ++i) {
    if (request.headers == nullptr || request.headerNames == nullptr ||
        request.headerNames[i] == nullptr)
      throw Untouched("a header is null");
    headers.push_back({request.headerNames[i], sourceOf(request.headers[i])});
  }
  return headers;
}

/// Names the platform in `report`.
void requireTestedDevices(cl_context context, Report &report) {
  for (cl_device_id device :
       ask<cl_device_id>(next.clGetContextInfo, context, CL_CONTEXT_DEVICES)) {
    cl_platform_id platform =
        ask<cl_platform_id>(next.clGetDeviceInfo, device, CL_DEVICE_PLATFORM)
            .at(0);
    const std::string release = pocl::releaseIn(
        askText(next.clGetPlatformInfo, platform, CL_PLATFORM_VERSION));
    report.subject = release.empty() ? askText(next.clGetPlatformInfo, platform,
                                               CL_PLATFORM_NAME)
                                     : release;
    pocl::requireTested(
        release, askText(next.clGetDeviceInfo, device, CL_DEVICE_VERSION));
  }
}

/// Only the runtime knows whether such a program has kernels, which forbid
/// building it again.
bool isBuiltItself(cl_program program, cl_context context) {
  cl_device_id device =
      ask<cl_device_id>(next.clGetContextInfo, context, CL_CONTEXT_DEVICES)
          .at(0);
  return ask<cl_build_status>(next.clGetProgramBuildInfo, program, device,
                              CL_PROGRAM_BUILD_STATUS)
             .at(0) == CL_BUILD_SUCCESS;
}

/// Throws Untouched.
HeldProgram buildShadow(const Request &request, Report &report) {
  cl_program program = request.program;
  report.subject = "OpenCL";
  cl_context context =
      ask<cl_context>(next.clGetProgramInfo, program, CL_PROGRAM_CONTEXT).at(0);
  requireTestedDevices(context, report);
  std::string source = sourceOf(program);
  if (source.empty())
    throw Untouched("the program has no source");
  if (request.notify == nullptr && request.userData != nullptr)
    throw Untouched("the arguments are wrong");
  if (isBuiltItself(program, context) || hasShadowKernels(program))
    throw Untouched("the program is already built");

  // Each object of a driver starts with the table of that driver's functions.
  const auto *driver = *reinterpret_cast<cl_icd_dispatch **>(program);
  const pocl::Build sliced = pocl::onSlice(
      {std::move(source), request.options != nullptr ? request.options : ""},
      headersOf(request), report.subject,
      reinterpret_cast<void *>(driver->clBuildProgram));
  const char *text = sliced.source.c_str();
  cl_program made =
      next.clCreateProgramWithSource(context, 1, &text, nullptr, nullptr);
  if (made == nullptr)
    throw Untouched("the runtime refused a second program");
  HeldProgram shadow(made, next.clReleaseProgram);
  if (request.call(made, sliced.options.c_str(), nullptr, nullptr) !=
      CL_SUCCESS)
    throw Untouched("it failed on the slice, and was built again");
  return shadow;
}

cl_int build(const Request &request) {
  cl_program program = request.program;
  Report report;
  cl_int status = CL_SUCCESS;
  if (!report.attempt(
          [&] { exchangeShadow(program, buildShadow(request, report)); })) {
    if (!hasShadowKernels(program)) {
      HeldProgram former = exchangeShadow(program, nullptr);
      status = request.call(program, request.options, request.notify,
                            request.userData);
      // Wrong arguments leave the last build as it was.
      if (former && status == CL_INVALID_VALUE)
        exchangeShadow(program, std::move(former));
      return status;
    }
    status =
        request.call(shadowOf(program).get(), request.options, nullptr,
                     request.notify != nullptr ? nullptr : request.userData);
  }
  if (request.notify != nullptr)
    request.notify(program, request.userData);
  return status;
}

cl_int buildProgram(cl_program program, cl_uint deviceCount,
                    const cl_device_id *devices, const char *options,
                    Notify notify, void *userData) {
  return build(
      {program, options, notify, userData, [&](cl_program built, auto... rest) {
         return next.clBuildProgram(built, deviceCount, devices, rest...);
       }});
}

cl_int compileProgram(cl_program program, cl_uint deviceCount,
                      const cl_device_id *devices, const char *options,
                      cl_uint headerCount, const cl_program *headers,
                      const char **headerNames, Notify notify, void *userData) {
  return build({program, options, notify, userData,
                [&](cl_program built, const char *given, auto... rest) {
                  return next.clCompileProgram(built, deviceCount, devices,
                                               given, headerCount, headers,
                                               headerNames, rest...);
                },
                headerCount, headers, headerNames});
}

} // namespace
} // namespace devhdr::run

cl_int clGetLayerInfo(cl_layer_info param_name, size_t param_value_size,
                      void *param_value, size_t *param_value_size_ret) {
  constexpr cl_layer_api_version version = CL_LAYER_API_VERSION_100;
  constexpr std::string_view name("devhdr", sizeof "devhdr");
  const std::string_view answer =
      param_name == CL_LAYER_NAME
          ? name
          : std::string_view(reinterpret_cast<const char *>(&version),
                             sizeof version);
  if ((param_name != CL_LAYER_NAME && param_name != CL_LAYER_API_VERSION) ||
      (param_value != nullptr && param_value_size < answer.size()))
    return CL_INVALID_VALUE;
  if (param_value != nullptr)
    std::memcpy(param_value, answer.data(), answer.size());
  if (param_value_size_ret != nullptr)
    *param_value_size_ret = answer.size();
  return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint num_entries, const cl_icd_dispatch *target_dispatch,
                   cl_uint *num_entries_ret,
                   const cl_icd_dispatch **layer_dispatch_ret) {
  using namespace devhdr::run;
  // The loader fills in the rest, and whatever is null.
  constexpr cl_uint entriesUsed =
      (offsetof(cl_icd_dispatch, clCloneKernel) / sizeof(void *)) + 1;
  if (num_entries < entriesUsed || target_dispatch == nullptr ||
      num_entries_ret == nullptr || layer_dispatch_ret == nullptr)
    return CL_INVALID_VALUE;
  std::memcpy(&next, target_dispatch, entriesUsed * sizeof(void *));

  static constinit cl_icd_dispatch layer = {};
  layer.clBuildProgram = buildProgram;
  layer.clCompileProgram = compileProgram;
  forwardToShadows(layer);
  *layer_dispatch_ret = &layer;
  *num_entries_ret = entriesUsed;
  return CL_SUCCESS;
}
