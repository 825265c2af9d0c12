#pragma once

#include "model/Profile.h"

namespace devhdr {

/// An imported `profile` as a TableGen record.
std::string emitProfile(const Profile &profile);

} // namespace devhdr
