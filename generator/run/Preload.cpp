// Every process under `devhdr run` loads this library, which needs only libc.
//
// However a program reaches hipRTC, hipRTC finds its compiler with dlsym, and
// hands it a whole compilation in one call. So dlsym is all that is replaced.
#include "run/Names.h"

#include <array>
#include <atomic>
#include <climits>
#include <cstdio>
#include <cstring>

#include <dlfcn.h>

// dlsym is replaced under each of glibc's versions of it, and none is the
// default. So musl, which has no dlvsym, loads this library and leaves it idle.
asm(".symver devhdr_dlsym, dlsym@GLIBC_2.2.5\n"
    ".symver devhdr_dlsym, dlsym@GLIBC_2.17\n"
    ".symver devhdr_dlsym, dlsym@GLIBC_2.34");
#pragma weak dlvsym

namespace devhdr::run {
namespace {

using Lookup = void *(void *, const char *);

/// The dlsym that the program would have had.
Lookup *nextLookup() {
  static constinit std::atomic<Lookup *> next;
  if (next == nullptr) {
    void *ofLibc = nullptr;
    for (const char *version : {"GLIBC_2.34", "GLIBC_2.2.5", "GLIBC_2.17"})
      if (ofLibc == nullptr)
        ofLibc = dlvsym(RTLD_NEXT, "dlsym", version);
    next = reinterpret_cast<Lookup *>(
        reinterpret_cast<Lookup *>(ofLibc)(RTLD_NEXT, "dlsym"));
  }
  return next;
}

/// From the library beside this one. Null if that does not load.
decltype(&devhdr_comgr_action) loadSlicer() {
  Dl_info self;
  dladdr(reinterpret_cast<void *>(loadSlicer), &self);
  const char *slash = std::strrchr(self.dli_fname, '/');
  const auto length =
      static_cast<int>(slash == nullptr ? 0 : slash + 1 - self.dli_fname);
  std::array<char, PATH_MAX> path;
  std::snprintf(path.data(), path.size(), "%.*s%s", length, self.dli_fname,
                layerLibrary);
  void *library = dlopen(path.data(), RTLD_LAZY | RTLD_LOCAL);
  return reinterpret_cast<decltype(&devhdr_comgr_action)>(
      library == nullptr ? nullptr
                         : nextLookup()(library, "devhdr_comgr_action"));
}

/// A process may hold several copies of comgr; each gets a stand-in.
constexpr size_t mostCopies = 4;
constinit std::array<std::atomic<ComgrAction *>, mostCopies> actions;
constinit std::atomic<decltype(&devhdr_comgr_action)> slicer;

template <size_t Copy>
int standIn(int kind, ComgrHandle info, ComgrHandle inputs,
            ComgrHandle results) {
  return slicer.load()(actions[Copy], kind, info, inputs, results);
}

[[gnu::noinline]] void *standInFor(void *library, const char *name) {
  constexpr std::array<ComgrAction *, mostCopies> standIns = {
      standIn<0>, standIn<1>, standIn<2>, standIn<3>};
  if (slicer == nullptr)
    slicer = loadSlicer();
  // This comes last, so that dlerror tells of it alone.
  void *found = nextLookup()(library, name);
  if (found == nullptr || slicer == nullptr)
    return found;
  auto *action = reinterpret_cast<ComgrAction *>(found);
  for (size_t copy = 0; copy < mostCopies; ++copy)
    if (ComgrAction *known = nullptr;
        actions[copy].compare_exchange_strong(known, action) || known == action)
      return reinterpret_cast<void *>(standIns[copy]);
  return found;
}

/// A sanitizer calls dlsym before its strcmp works.
bool isSame(const char *first, const char *second) {
  for (; *first == *second; ++first, ++second)
    if (*first == '\0')
      return true;
  return false;
}

} // namespace
} // namespace devhdr::run

extern "C" void *devhdr_dlsym(void *handle, const char *name) noexcept {
  using namespace devhdr::run;
  if (handle != RTLD_NEXT && handle != RTLD_DEFAULT &&
      isSame(name, "amd_comgr_do_action"))
    return standInFor(handle, name);
  // A tail call: libc tells from the return address what RTLD_NEXT means.
  return nextLookup()(handle, name);
}

/// A program built with GCC's AddressSanitizer refuses to start after any
/// preload, lest that replace malloc. This one does not.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" const char *__asan_default_options() {
  return "verify_asan_link_order=0";
}
