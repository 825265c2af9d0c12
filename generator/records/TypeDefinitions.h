#pragma once

#include "records/RecordReader.h"

namespace devhdr {

/// Makes `item` the definition of a Struct, Enum or Typedef record.
Item readTypeDefinition(RecordReader &reader, const Record &record, Item item);

} // namespace devhdr
