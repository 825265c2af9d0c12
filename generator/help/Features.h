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

std::string emitFeatureReference(const Model &model);

} // namespace devhdr
