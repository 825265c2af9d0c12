#pragma once

#include "model/Profile.h"

namespace devhdr {

/// `profile` as a TableGen record. `unknown` names are listed in a comment.
std::string emitProfile(const Profile &profile,
                        const std::set<std::string> &unknown);

} // namespace devhdr
