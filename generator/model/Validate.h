#pragma once

#include "model/Model.h"

namespace devhdr {

/// Throws for the first mistake that shows only between records, such as a
/// name that is declared twice.
void validate(const Model &model);

} // namespace devhdr
