#pragma once

#include "verify/KnownGaps.h"
#include "verify/Switches.h"

namespace devhdr {

/// An overload that a kernel can call and no library defines.
struct Gap {
  std::string name;
  std::string signature;
  std::string symbol;
  /// The features of the switch that takes it away; none if it is in the core.
  std::vector<std::string> features{};
  /// The library's symbols for it under other address spaces or qualifiers, the
  /// likeliest first.
  std::vector<std::string> similar{};
  /// The signature of the first of those, if a kernel can call it.
  std::string similarSignature{};
};

/// How far some libraries define the built-ins that a profile declares.
struct Coverage {
  std::string triple;
  std::string standard;
  int clangVersion = 0;
  /// How many symbols the built-ins have.
  size_t declared = 0;
  /// By features, the core first, and then by name.
  std::vector<Gap> missing{};
  std::vector<Gap> accepted{};
  /// What leaves only the gaps in the core: for a profile, and for Clang.
  std::vector<Switch> switches{};
  std::vector<std::string> without{};
  std::vector<std::string> flags{};
  /// Features that the libraries have whole and the profile does not claim.
  std::vector<std::string> unclaimed{};
  /// For each function that no library defines, the defined built-ins that
  /// call it.
  std::map<std::string, std::set<std::string>> undefinedCallees{};
  /// Warnings and notes, each a whole diagnostic.
  std::vector<std::string> remarks{};
};

struct CoverageOptions {
  std::vector<std::string> libraries;
  std::string clang;
  std::vector<std::string> compilerOptions;
  bool usesTable = false;
  std::vector<std::string> knownGapFiles;
};

/// Checks the `whole` device in one of its languages: its own, or that of a
/// `-cl-std=` in the options.
Coverage measureCoverage(const Model &model, const Device &whole,
                         const CoverageOptions &options);

} // namespace devhdr
