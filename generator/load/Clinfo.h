#pragma once

#include "model/Profile.h"

namespace devhdr {

/// The devices in the output of `clinfo --json` or `clinfo --raw`; at least
/// one. `file` is for diagnostics.
std::vector<ReportedDevice> parseClinfo(const std::string &text,
                                        const std::string &file);

} // namespace devhdr
