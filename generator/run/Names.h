// What the command and its two libraries agree on.
#pragma once

#include <cstdint>

namespace devhdr::run {

/// From the folder of the command.
inline constexpr const char *libraryFolder = "../lib/devhdr";
inline constexpr const char *preloadLibrary = "libdevhdr-preload.so";
inline constexpr const char *layerLibrary = "libdevhdr-layer.so";
inline constexpr const char *verboseVariable = "DEVHDR_VERBOSE";

/// An object of comgr, the compiler behind hipRTC.
struct ComgrHandle {
  uint64_t value = 0;
};

/// amd_comgr_do_action, which gives 0 on success.
using ComgrAction = int(int kind, ComgrHandle info, ComgrHandle inputs,
                        ComgrHandle results);

} // namespace devhdr::run

/// Does what `action` does, on a slice if hipRTC is compiling a source.
extern "C" int devhdr_comgr_action(devhdr::run::ComgrAction *action, int kind,
                                   devhdr::run::ComgrHandle info,
                                   devhdr::run::ComgrHandle inputs,
                                   devhdr::run::ComgrHandle results) noexcept;
