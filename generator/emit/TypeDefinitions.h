#pragma once

#include "emit/Writer.h"
#include "model/Item.h"

namespace devhdr {

/// Writes a structure, an enumeration or another name for a type.
void writeTypeDefinition(const Item &item, Dialect dialect, Writer &writer);

} // namespace devhdr
