#pragma once

#include "scan/Findings.h"

namespace devhdr {

/// Follows the conditionals of one text, and adds their arms to the findings.
class Conditionals {
public:
  explicit Conditionals(Findings &findings) : findings(findings) {}

  /// Whether `#directive` opens an arm or closes one.
  static bool handles(std::string_view directive);
  /// These come before and after the directive's own line is scanned, since
  /// that belongs to neither arm.
  void leaveArm(std::string_view directive);
  void enterArm(std::string_view directive, std::string_view test);

  [[nodiscard]] std::uint32_t branch() const { return current; }
  /// Whether no compiler reads this arm.
  [[nodiscard]] bool isDead() const { return deadDepth != 0; }

private:
  bool isGivenGuard(const Branch &first);

  Findings &findings;
  std::uint32_t current = 0;
  /// The arm that `leaveArm` has just left, or 0.
  std::uint32_t left = 0;
  /// How many conditionals are open; and how many were at a dead arm, or 0.
  size_t depth = 0;
  size_t deadDepth = 0;
  bool awaitsFirst = true;
};

} // namespace devhdr
