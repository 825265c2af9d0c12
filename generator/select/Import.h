#pragma once

#include "model/Catalog.h"

#include <optional>

namespace devhdr {

struct ImportedProfile {
  Profile profile;
  /// Where the profile differs from what the device reports, each a whole
  /// diagnostic.
  std::vector<std::string> notes;
};

/// The device that `wanted` names by number or by part of its name; the only
/// one if `wanted` is empty. Otherwise throws with a list of them.
const ReportedDevice &chooseDevice(const std::vector<ReportedDevice> &devices,
                                   const std::string &wanted);

/// Without a `triple`, the target follows from the device's properties. Throws
/// if one that is needed is missing, or contradicts `triple`.
ImportedProfile importProfile(const Catalog &catalog,
                              const ReportedDevice &device,
                              const std::optional<std::string> &triple);

} // namespace devhdr
