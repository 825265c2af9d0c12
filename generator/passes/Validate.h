#pragma once

#include "model/Model.h"

namespace devhdr {

/// Throws unless each header has a path, a guard and a role of its own.
void validateHeaders(const std::vector<Header> &headers);

/// Throws for the first mistake that shows only between items, such as a name
/// that is declared twice.
void validateItems(Model &model);

} // namespace devhdr
