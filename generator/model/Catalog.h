#pragma once

#include "model/Config.h"
#include "model/Feature.h"
#include "model/Profile.h"

#include <string_view>

namespace devhdr {

/// Makes the base header include the extra one at its end.
inline constexpr const char *needsExtraMacro = "__devhdr_needs_extra";

/// All that it takes to turn a device into a profile, and a profile or a
/// vendor's options into flags. The index carries it, so the library needs no
/// model.
struct Catalog {
  Features features;
  std::vector<Language> languages{};
  std::vector<ClinfoRule> clinfoRules{};
  std::vector<DeviceQuery> queries{};
  /// The guards in the universal headers that test an override.
  std::vector<Condition> overrideGuards{};
  std::string extraHeader{};
  /// Where Clang's table lacks a built-in, so that this header is needed.
  std::vector<Condition> extraHeaderGuards{};
  std::vector<Config> configs{};
  std::vector<OptionMeaning> nvrtcOptions{};
};

std::string writeCatalog(const Catalog &catalog);
/// Throws Error if `bytes` are damaged.
Catalog readCatalog(std::string_view bytes);

} // namespace devhdr
