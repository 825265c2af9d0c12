#pragma once

#include "model/Profile.h"

#include <llvm/ADT/StringRef.h>

#include <optional>

/// What the readers of clinfo's formats share.
namespace devhdr::clinfo {

inline constexpr const char *nameKey = "CL_DEVICE_NAME";
inline constexpr const char *extensionsKey = "CL_DEVICE_EXTENSIONS";
inline constexpr const char *versionedExtensionsKey =
    "CL_DEVICE_EXTENSIONS_WITH_VERSION";
inline constexpr const char *featuresKey = "CL_DEVICE_OPENCL_C_FEATURES";
inline constexpr const char *languagesKey = "CL_DEVICE_OPENCL_C_ALL_VERSIONS";
inline constexpr const char *conformanceKey =
    "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED";

/// Nothing if `text` holds no output of `clinfo --json`.
std::optional<std::vector<ReportedDevice>> readJson(const std::string &text,
                                                    const std::string &file);

/// Reads the formats that give each property a line.
std::vector<ReportedDevice> readLines(llvm::StringRef text,
                                      const std::string &file);

/// The error for a dump that has lost something on its way here.
Error damaged(const Place &place, const std::string &problem);

/// The names in a list, without their versions.
std::vector<llvm::StringRef> namesIn(llvm::StringRef list);

/// Whether `text` has only the characters of names and their versions.
bool isListText(llvm::StringRef text);

} // namespace devhdr::clinfo
