#pragma once

#include "records/RecordReader.h"

namespace devhdr {

/// Adds the functions of a Builtins, Functions or Wrapper record, an item for
/// each signature. `common` has what they share.
void loadFamily(RecordReader &reader, const Record &record, const Item &common,
                Model &model);

} // namespace devhdr
