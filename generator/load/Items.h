#pragma once

#include "load/RecordReader.h"

namespace devhdr {

/// Reads the features, the headers and all that is written into them.
void loadItems(RecordReader &reader, Model &model);

} // namespace devhdr
