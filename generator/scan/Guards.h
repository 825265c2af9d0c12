// What the conditionals around a line imply about macros.
#pragma once

#include "model/Condition.h"
#include "scan/Findings.h"

#include <functional>

namespace devhdr {

/// Conditions that must all hold. Leaving one out is always safe.
using Guard = std::vector<Condition>;

/// The terms of both, up to a handful.
Guard both(Guard first, const Guard &second);

/// Whether a macro that is found defined, or else undefined, was so before the
/// first of our headers too.
using MacroTrust = std::function<bool(std::string_view macro, bool isDefined)>;

/// For each of the findings' branches that is wanted, what held before our
/// headers if it is taken.
std::vector<Guard> guardsOfBranches(const Findings &findings,
                                    std::vector<bool> isWanted,
                                    const MacroTrust &trusts);

} // namespace devhdr
