#pragma once

#include "model/Model.h"

namespace devhdr {

/// For each line of the defs that declares `name`: its header, and under each
/// guard the signatures or the definition. Throws, with a suggestion, for an
/// unknown name.
std::string explainName(const Model &model, const std::string &name);

} // namespace devhdr
