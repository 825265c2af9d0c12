#pragma once

#include "model/Condition.h"
#include "support/Error.h"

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
  Condition impliedBy = Condition::never();
  Condition macroOnlyIn = Condition::never();
  Condition knownToClang = Condition::never();
  Condition claimedIn = Condition::never();
  std::vector<std::string> alsoDefines{};
  bool isExtension = false;
  bool isAlwaysPredefined = false;
  /// What its needs come to, if that is too long to repeat in every guard. The
  /// base header then removes its macro wherever this fails.
  Condition enforcedNeeds{};
  Condition typesExistIf{};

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

/// Holds that the language is `version`.
Facts inLanguage(int version);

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

  /// What must come with `feature` in a language version: its needs, and its
  /// twin if that is old enough.
  [[nodiscard]] std::vector<std::string> needsIn(const Feature &feature,
                                                 int version) const;
  /// The features that need `feature` or are the same as it.
  [[nodiscard]] const std::vector<std::string> &
  followers(const Feature &feature) const {
    return followersByIndex[indices.at(feature.name)];
  }
  /// The other features that can go when `feature` is overridden.
  [[nodiscard]] std::vector<std::string>
  dependents(const Feature &feature) const;
  /// The same, and those whose types go with them.
  [[nodiscard]] std::vector<std::string> lostWith(const Feature &feature) const;
  /// The `-cl-ext=` flag that Clang accepts for switching `feature` off.
  [[nodiscard]] std::string offFlag(const Feature &feature) const;

private:
  std::vector<Feature> ordered;
  std::map<std::string, size_t> indices;
  std::vector<std::vector<std::string>> followersByIndex;
};

} // namespace devhdr
