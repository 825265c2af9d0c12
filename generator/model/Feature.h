#pragma once

#include "model/Condition.h"
#include "model/Error.h"

#include <cstdint>
#include <string>
#include <vector>

namespace devhdr {

inline constexpr const char *overridePrefix = "__undef_";

enum class Owner : std::uint8_t { Header, FrontEnd, Joint };

/// See tablegen/devhdr/features.td for the fields.
struct Feature {
  std::string name;
  std::string description{};
  Place place{};
  Owner owner = Owner::Header;
  std::vector<std::string> needs{};
  /// Set on both of a pair.
  std::string sameAs{};
  int since = 100;
  Condition requiredIn = Condition::never();
  Condition coreIn = Condition::never();
  Condition knownToClang = Condition::never();
  Condition claimedIn = Condition::never();
  std::vector<std::string> alsoDefines{};

  [[nodiscard]] std::string overrideMacro() const {
    return overridePrefix + name;
  }
  [[nodiscard]] Condition isOn() const { return Condition::defined(name); }
  [[nodiscard]] Condition isOverridden() const {
    return Condition::defined(overrideMacro());
  }
};

/// Holds from language `version` on, which is written as 120 for 1.2.
Condition languageFrom(int version);
/// "1.2" for 120.
std::string spellVersion(int version);

/// All features, each after those that it needs.
class Features {
public:
  void add(Feature feature);

  [[nodiscard]] auto begin() const { return ordered.begin(); }
  [[nodiscard]] auto end() const { return ordered.end(); }
  [[nodiscard]] bool contains(const std::string &name) const {
    return indices.contains(name);
  }
  /// Throws, with a suggestion, for an unknown name.
  [[nodiscard]] const Feature &at(const std::string &name) const;

  /// Where the user's overrides take `feature` away, directly or through
  /// something that it needs.
  [[nodiscard]] Condition isRemoved(const Feature &feature) const;
  /// The same if `cause` is the only override.
  [[nodiscard]] Condition isRemovedBy(const Feature &feature,
                                      const Feature &cause) const;
  /// The other features that can go when `feature` is overridden.
  [[nodiscard]] std::vector<std::string>
  dependents(const Feature &feature) const;
  /// The `-cl-ext=` flag that Clang accepts for switching `feature` off.
  [[nodiscard]] std::string offFlag(const Feature &feature) const;

private:
  [[nodiscard]] Condition isRemovedAlone(const Feature &feature) const;

  std::vector<Feature> ordered;
  std::map<std::string, size_t> indices;
  /// For each feature, those that need it or are the same as it.
  std::map<std::string, std::vector<std::string>> followers;
};

} // namespace devhdr
