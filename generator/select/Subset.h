#pragma once

#include "model/Model.h"

namespace devhdr {

/// Keeps the named functions, what they need, and the headers that hold them.
/// Throws, with a suggestion, for an unknown name.
void keepOnly(Model &model, const std::vector<std::string> &names);

} // namespace devhdr
