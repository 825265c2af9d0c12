#pragma once

#include "model/Model.h"

namespace devhdr {

/// Works out what `profile` claims. Throws if it is inconsistent.
Device describeDevice(const Features &features, const Profile &profile);

/// Resolves the device's conditions and drops what it does not have.
void specialise(Model &model, const Device &device);

} // namespace devhdr
