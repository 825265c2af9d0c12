#pragma once

#include "model/Model.h"

namespace devhdr {

/// A Clang configuration file that selects the headers beside it, and passes
/// `flags` if the model is for a device.
std::string emitClangConfig(const Model &model,
                            const std::vector<std::string> &flags);

std::string emitConfig(const Config &config);

} // namespace devhdr
