#pragma once

#include "model/Model.h"

// A declaration hides all the overloads that Clang's table has of its name. So
// a name that the table lacks or gets wrong is declared whole, and one with no
// overload left is declared unavailable.

namespace devhdr {

/// Where a kernel that uses the table should see the overload.
Condition guardBesideTable(const Item &builtin);

/// Where the table goes wrong once `feature` is overridden.
Condition faultsWithout(const Model &model, const Feature &feature);

/// The conditions under which the table lacks a built-in, each once.
std::vector<Condition> tableGaps(const Model &model);

/// Declares in the extra header the names that the table lacks or gets wrong.
void fillTableGaps(Model &model);

/// Makes a device's base header correct what the table gets wrong, so that a
/// kernel cannot call what the device lacks.
void correctTableInBase(Model &model);

} // namespace devhdr
