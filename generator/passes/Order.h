#pragma once

#include "model/Model.h"

namespace devhdr {

/// Keeps the order of definition, but moves an item up if an earlier one uses a
/// name that nothing before it declares. Throws if wrappers call each other.
void orderItems(Model &model);

} // namespace devhdr
