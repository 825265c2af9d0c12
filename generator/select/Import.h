#pragma once

#include "model/Model.h"

namespace devhdr {

struct ImportedProfile {
  Profile profile;
  /// What the device reports that the defs do not know, such as host-only
  /// extensions.
  std::set<std::string> unknown;
};

/// The device that `wanted` names by number or by part of its name; the only
/// one if `wanted` is empty. Otherwise throws with a list of them.
const ReportedDevice &chooseDevice(const std::vector<ReportedDevice> &devices,
                                   const std::string &wanted);

ImportedProfile importProfile(const Model &model, const ReportedDevice &device,
                              const std::string &triple);

} // namespace devhdr
