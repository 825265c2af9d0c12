#pragma once

#include "model/Device.h"
#include "model/Feature.h"

namespace devhdr {

/// Works out what `profile` claims. Throws if it is inconsistent.
Device describeDevice(const Features &features, const Profile &profile);

} // namespace devhdr
