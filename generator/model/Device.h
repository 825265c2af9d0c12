#pragma once

#include "model/Condition.h"
#include "model/Profile.h"

namespace devhdr {

/// A profile that has been checked against the features.
struct Device {
  Profile profile;
  /// The languages that it builds, the profile's own first.
  std::vector<Language> languages{};
  /// What it has, even if no language of its has a macro for that.
  std::set<std::string> features{};
  /// The feature macros that it defines, and in which language versions.
  std::map<std::string, Condition> claims{};
  /// Its choices, and what its features define besides their own macros.
  std::map<std::string, std::string> macros{};
  /// Macros that only kernels look at, so that flags alone define them.
  std::map<std::string, std::string> kernelMacros{};
  /// What holds in every compilation for it.
  Facts facts{};
  /// Where it differs from what the profile lists, each a whole diagnostic.
  std::vector<std::string> notes{};

  /// Where the macro of `feature` is defined.
  [[nodiscard]] Condition claim(const std::string &feature) const {
    const auto found = claims.find(feature);
    return found == claims.end() ? Condition::never() : found->second;
  }
  /// Whether its flags name `feature` in `-cl-ext=`.
  [[nodiscard]] bool switchesOn(const std::string &feature) const {
    return features.contains(feature) && claims.contains(feature);
  }
};

} // namespace devhdr
