#pragma once

#include "records/RecordReader.h"

namespace devhdr {

/// Reads the headers and all that is written into them. Returns the requests to
/// declare library functions in a second header.
std::vector<Item> loadItems(RecordReader &reader, Model &model);

} // namespace devhdr
