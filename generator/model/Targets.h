#pragma once

#include "model/Model.h"

#include <span>

namespace devhdr {

/// Where one of `targets` is selected.
Condition selectingAny(std::span<const Target> targets);

/// The targets of `header` on which `condition` may hold. Unlike a Condition,
/// it knows that they exclude each other.
std::vector<Target> targetsUnder(const Header &header,
                                 const Condition &condition);

} // namespace devhdr
