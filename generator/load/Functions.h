#pragma once

#include "load/RecordReader.h"

namespace devhdr {

/// The `names` field with its braces expanded.
std::vector<std::string> expandNames(const Record &record, const Place &place);

/// Adds each function of a Builtins, Functions or Wrapper record.
void loadFamily(RecordReader &reader, const Record &record, const Item &item,
                Model &model);

} // namespace devhdr
