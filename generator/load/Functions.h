#pragma once

#include "load/RecordReader.h"

namespace devhdr {

/// The `names` field with its braces expanded.
std::vector<std::string> expandNames(const Record &record, const Place &place);

/// Adds the functions of a Builtins, Functions or Wrapper record, an item for
/// each signature. `common` has what they share.
void loadFamily(RecordReader &reader, const Record &record, const Item &common,
                Model &model);

} // namespace devhdr
