#pragma once

#include "model/Item.h"

namespace devhdr {

/// A wrapper's one definition, with the lowering for each target inside it.
std::string defineWrapper(const Item &item);

} // namespace devhdr
