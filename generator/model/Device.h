#pragma once

#include "model/Condition.h"
#include "model/Profile.h"

namespace devhdr {

/// A profile that has been checked against the features.
struct Device {
  Profile profile;
  /// The feature macros that it defines.
  std::set<std::string> claims;
  /// Its choices, and what its features define besides their own macros.
  std::map<std::string, std::string> macros;
  /// What holds in every compilation for it.
  Facts facts;
};

} // namespace devhdr
