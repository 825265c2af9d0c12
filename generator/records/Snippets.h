#pragma once

#include "records/RecordReader.h"

namespace devhdr {

/// Adds the source text of a Code, Constant, Enumeration or DeviceMacro record.
void loadSnippet(RecordReader &reader, const Record &record, const Item &common,
                 Model &model);

} // namespace devhdr
