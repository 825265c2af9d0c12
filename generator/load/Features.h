#pragma once

#include "load/RecordReader.h"

namespace devhdr {

Features loadFeatures(RecordReader &reader);

/// What a feature means as a condition: its built-ins exist.
Condition readAvailability(RecordReader &reader, const Record &feature);

} // namespace devhdr
