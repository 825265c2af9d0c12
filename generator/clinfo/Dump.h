#pragma once

#include "model/Profile.h"

namespace devhdr {

/// The devices, at least one, in any output of clinfo or of AMD's program of
/// that name, with the keys and values of `clinfo --raw`. Other text may stand
/// around it, but a list that was wrapped or cut is an error. `knownNames`
/// helps to tell half a name from an unknown one.
std::vector<ReportedDevice>
parseClinfo(const std::string &text, const std::string &file,
            const std::set<std::string> &knownNames);

} // namespace devhdr
