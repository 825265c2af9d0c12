#pragma once

#include "model/Model.h"

namespace devhdr {

/// What a feature is, what it needs, and what `-D__undef_` does to it.
std::string explainFeature(const Model &model, const Feature &feature);

/// The flag that switches `feature` off.
std::string switchOff(const Features &features, const Feature &feature);

/// The language versions, such as "2.0", in which `condition` can hold.
std::vector<std::string> versionsWhere(const Model &model,
                                       const Condition &condition);

/// As users read it: `T atomicAdd(T *, T)`.
std::string spellPrototype(const Wrapper &wrapper);

/// Whether users call it, rather than other wrappers.
bool isPublic(const Wrapper &wrapper);

std::string emitFeatureReference(const Model &model);
std::string emitWrapperReference(const Model &model);

} // namespace devhdr
