#pragma once

#include "verify/Linker.h"
#include "verify/Probe.h"

namespace devhdr {

/// The features that a device could claim but does not, and their built-ins.
class Unclaimed {
public:
  /// Has Clang compile those. A kernel for `device` sees `facts`.
  Unclaimed(const Features &features, const Device &device, const Facts &facts,
            const Probe &probe);

  /// The features that add built-ins, all of which `libraries` define, and
  /// those that they need.
  [[nodiscard]] std::vector<std::string> wholeIn(const Linked &libraries) const;

private:
  struct Candidate {
    /// What the device gains along with the feature.
    std::set<std::string> features;
    /// The texts of the guards that hold only then.
    std::set<std::string> guards{};
  };

  std::vector<Candidate> candidates;
  /// The symbols under each of those guards, if Clang could be made to see it.
  std::map<std::string, std::set<std::string>> symbols;
};

} // namespace devhdr
