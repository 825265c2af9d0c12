#pragma once

#include "model/Model.h"

namespace devhdr {

/// The whole text of one header.
std::string emitHeader(const Model &model, const Header &header);

} // namespace devhdr
