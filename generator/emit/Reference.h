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

/// A wrapper as users read it: `T atomicAdd(T *address, T value)`.
std::string spellPrototype(const Item &item);
/// What `T` may be, and the targets that lack it, in Markdown.
std::string wrapperNotes(const Item &item);

/// Whether users call it, rather than other wrappers.
bool isPublicWrapper(const Item &item);

std::string emitFeatureReference(const Model &model);
std::string emitWrapperReference(const Model &model);

} // namespace devhdr
