#include "run/Pocl.h"

#include "run/Once.h"
#include "run/Report.h"
#include "run/RuntimeHeader.h"
#include "support/ReadFile.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include <dlfcn.h>

namespace devhdr::run::pocl {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view oldRelease = "PoCL 3.1";
constexpr std::string_view recentRelease = "PoCL 7.1";

// Around a slice, these leave the macros and extensions as PoCL's opencl-c.h
// and its prelude would. Our overloads that settle an ambiguous call are
// switched off, since such a call must still fail.
constexpr std::string_view beforeSlice = R"(#undef _OPENCL_H_
#if defined __opencl_c_images && !defined cl_khr_depth_images
#define cl_khr_depth_images
#endif
#define __enable_if__(condition, message) enable_if(0, message)
)";
constexpr std::string_view afterSlice = R"(
#undef __enable_if__
#define __conv __attribute__((convergent))
#define __purefn __attribute__((pure))
#undef __opencl_c_named_address_space_builtins
#pragma OPENCL EXTENSION all : disable
#pragma clang diagnostic pop
#line 1
)";

/// The supplement's guard, and the macro that only it defines.
constexpr std::string_view withoutSupplement =
    "\t-D_CLANG_OPENCL_H=\t-D_CL_CONV=__attribute__((__convergent__))";

/// Splits as PoCL does: quotes hold spaces, and then become `forQuote`.
void split(std::string_view text, std::string_view forQuote,
           std::vector<std::string> &options) {
  bool isQuoted = false;
  options.emplace_back();
  for (const char c : text) {
    if (c == '"') {
      isQuoted = !isQuoted;
      options.back() += forQuote;
    } else if (c == ' ' ? !isQuoted : c >= '\t' && c <= '\r') {
      options.emplace_back();
    } else {
      options.back() += c;
    }
  }
  std::erase(options, "");
}

/// PoCL finds it from its own library too.
std::string findHeader(const void *inPocl) {
  Dl_info library;
  if (dladdr(inPocl, &library) != 0)
    for (fs::path folder = fs::canonical(library.dli_fname);
         folder.has_relative_path();) {
      folder = folder.parent_path();
      const fs::path header = folder / "share/pocl/include/opencl-c.h";
      if (fs::exists(header))
        return header;
    }
  throw Untouched("PoCL's opencl-c.h is not found");
}

/// One word of options that makes PoCL do without its `header`.
std::string skipping(const std::string &header) {
  std::string guard = "-D_OPENCL_H_";
  // PoCL would split such a path, or take it for a request to debug.
  if (header.find_first_of(" \t\n\v\f\r\";") != std::string::npos ||
      header.find("-g") != std::string::npos)
    return guard;
  // Merely passing over that file is most of a cached build's preprocessing.
  // PoCL checks its options between spaces, and splits them at tabs too.
  return guard + "\t-remap-file\t" + header + ";/dev/null";
}

const RuntimeHeader &headerAt(const std::string &path) {
  constexpr size_t largestHeader = size_t{8} << 20;
  static constinit OncePerKey<std::string, RuntimeHeader> headers;
  return headers.get(
      path, [&] { return RuntimeHeader(readFile(path, largestHeader)); });
}

/// A macro from the options is there before the header, and may change or
/// break either PoCL's or ours.
void refuseClashes(std::span<const std::string> macros, std::string_view slice,
                   const std::string &header) {
  // Before its guard, a slice tests the program's own macros.
  const RuntimeHeader ours(slice.substr(slice.find("#ifndef _OPENCL_H_")));
  for (const std::string &macro : macros)
    if (headerAt(header).hasAnywhere(macro) || ours.directsWith(macro))
      throw Untouched("the options define '" + macro +
                      "', which the header uses");
}

/// PoCL 7.1 adds overloads to some of our functions in a second header, which
/// takes Clang several times as long as a small slice.
bool needsSupplement(std::span<const std::string> macros,
                     std::string_view slice, const std::string &header) {
  const RuntimeHeader &supplement =
      headerAt(fs::path(header).replace_filename("_clang_opencl.h"));
  return std::ranges::any_of(macros,
                             [&](const std::string &macro) {
                               return supplement.hasAnywhere(macro);
                             }) ||
         std::ranges::any_of(
             supplement.functions(),
             [&](std::string_view name) { return hasWord(slice, name); });
}

/// Where PoCL's header has fewer overloads than ours, a call must still fail.
void refuseAdditions(const Job &job, std::string_view slice,
                     std::string_view release) {
  const auto refuse = [&](const char *what) {
    if (slice.find(what) != std::string_view::npos)
      throw Untouched("PoCL's header lacks overloads that the slice has");
  };
  const bool isRecent = release != oldRelease;
  for (const std::string &option : job.options)
    if (option == "-cl-std=CL1.1" || (option == "-cl-std=CL1.2" && isRecent))
      refuse("_only image");
  if (isRecent)
    refuse("intel_sub_group_block_write_ui");
}

} // namespace

std::string releaseIn(std::string_view platformVersion) {
  const size_t start = platformVersion.find("PoCL ");
  if (start == std::string_view::npos)
    return "";
  const std::string_view rest = platformVersion.substr(start);
  // A distribution adds its name after a plus.
  return std::string(rest.substr(0, rest.find_first_of("+ ", 5)));
}

void requireTested(std::string_view release, std::string_view deviceVersion) {
  if (release.empty())
    throw Untouched("only PoCL has anything to gain");
  if (release != oldRelease && release != recentRelease)
    throw Untouched("this release is not tested");
  if (std::ranges::none_of(
          std::initializer_list{"HSTR: cpu", "HSTR: pthread", "HSTR: basic"},
          [&](const char *driver) {
            return deviceVersion.find(driver) != std::string_view::npos;
          }))
    throw Untouched("only PoCL's CPU devices are tested");
}

Build onSlice(Build given, std::vector<File> headers, std::string_view release,
              const void *inPocl) {
  Job job = {.language = "opencl",
             .renamedPrefix = "_cl_",
             .source = {"program.cl", std::move(given.source)},
             .headers = std::move(headers),
             .options = {"-I."}};
  const char *forQuote = release == oldRelease ? " " : "";
  split(given.options, forQuote, job.options);
  if (const char *extra = std::getenv("POCL_EXTRA_BUILD_FLAGS"))
    split(extra, forQuote, job.options);
  refuseDebugInformation(job.options);
  // PoCL's 2.0, where it has one, lacks the generic address space.
  for (const std::string &option : job.options)
    if (option.starts_with("-cl-std=") && !option.ends_with("=CL1.1") &&
        !option.ends_with("=CL1.2") && !option.ends_with("=CL3.0"))
      throw Untouched(option + " is not tested");

  const auto [slice, whyWhole] =
      sliceAsOneText(job, "opencl-c.h", "opencl-c-base.h");
  if (!whyWhole.empty())
    throw Untouched(whyWhole);
  static constinit OncePerKey<const void *, std::string> paths;
  const std::string &header =
      paths.get(inPocl, [&] { return findHeader(inPocl); });
  const std::vector<std::string> macros = macrosIn(job.options);
  refuseClashes(macros, slice, header);
  refuseAdditions(job, slice, release);
  std::string options = skipping(header);
  if (release == recentRelease && !needsSupplement(macros, slice, header))
    options += withoutSupplement;

  // Only a file's start may have a byte-order mark. It counts as three columns.
  std::string &text = job.source.text;
  if (text.starts_with("\xEF\xBB\xBF"))
    text.replace(0, 3, 3, ' ');
  return {
      std::string(beforeSlice).append(slice).append(afterSlice).append(text),
      options + " " + given.options};
}

} // namespace devhdr::run::pocl
