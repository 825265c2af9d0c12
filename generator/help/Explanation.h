#pragma once

#include "model/Manual.h"
#include "model/Model.h"

namespace devhdr {

/// For each line of the defs that declares `name`: its header, and under each
/// guard the signatures or the definition. Then its description. Throws, with a
/// suggestion, for an unknown name.
std::string explainName(const Model &model, const Manual &manual,
                        const std::string &name);

} // namespace devhdr
