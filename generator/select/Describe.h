#pragma once

#include "model/Device.h"
#include "model/Feature.h"

namespace devhdr {

/// Throws unless `triple` is empty or looks like a target triple.
void requireTriple(const std::string &triple, const Place &place);

/// Works out what `profile` has and claims, with what the specification
/// implies. Throws if it contradicts itself.
Device describeDevice(const Features &features, const Profile &profile);

/// `device` when it builds `language`, which must be one of its own.
Device narrowDevice(const Features &features, Device device,
                    const Language &language);

} // namespace devhdr
