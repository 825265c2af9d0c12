#pragma once

#include "model/Model.h"

namespace devhdr {

class Manual;

/// What a feature is, what it needs, and what `-D__undef_` does to it.
std::string explainFeature(const Model &model, const Feature &feature);

/// The flag that switches `feature` off.
std::string switchOff(const Features &features, const Feature &feature);

/// The language versions, such as "2.0", in which `condition` can hold.
std::vector<std::string> versionsWhere(const Model &model,
                                       const Condition &condition);

/// A wrapper as users read it: `T atomicAdd(T *address, T value)`. `names`
/// replace those of its parameters.
std::string spellPrototype(const Item &item,
                           const std::vector<std::string> &names = {});

/// Whether users call it, rather than other wrappers.
bool isPublicWrapper(const Item &item);

std::string emitFeatureReference(const Model &model);
std::string emitBuiltinReference(const Model &model, const Manual &manual);
std::string emitWrapperReference(const Model &model, const Manual &manual);

} // namespace devhdr
