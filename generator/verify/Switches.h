#pragma once

#include "model/Device.h"
#include "model/Feature.h"

#include <span>

namespace devhdr {

/// How a library covers the overloads under one guard.
struct GuardCount {
  Condition guard;
  size_t declared = 0;
  /// The name of each that it lacks.
  std::vector<std::string> missing{};
};

/// A way to take overloads out of a profile.
struct Switch {
  /// One feature, or several of which any would declare the overloads.
  std::vector<std::string> features;
  /// Those, and the device's features that cannot stay without them.
  std::set<std::string> without{};
  /// The texts of the guards that then fail.
  std::set<std::string> guards{};
  /// How many overloads those have, and how many of these the library lacks.
  size_t declared = 0;
  size_t missing = 0;

  /// How many working overloads go too.
  [[nodiscard]] size_t cost() const { return declared - missing; }
};

/// The switches that take the missing overloads away at little cost. The one
/// that explains a gap best comes before the others that remove it. A kernel
/// for `device` sees `facts`, and the library has the functions in `working`
/// at least in part.
std::vector<Switch> chooseSwitches(const Features &features,
                                   const Device &device, const Facts &facts,
                                   std::span<const GuardCount> counts,
                                   const std::set<std::string> &working);

} // namespace devhdr
