// What Clang's table of built-ins lacks or gets wrong.
#pragma once

#include "model/Model.h"

namespace devhdr {

/// Whether it is a built-in of the defs, and not a copy for the table's sake.
bool isOriginalBuiltin(const Item &item, const Model &model);

/// Where a kernel that uses the table should see the overload.
Condition guardBesideTable(const Item &builtin);

/// Where the table goes wrong once `feature` is overridden.
struct CausedFaults {
  Condition common;
  Condition rare;
};
CausedFaults faultsWithout(const Model &model, const Feature &feature);

/// The conditions under which the table lacks a built-in, each once.
std::vector<Condition> tableGaps(const Model &model);

/// For each name, where the table lacks one of its overloads.
std::map<std::string, Condition> gapsByName(const Model &model);

} // namespace devhdr
