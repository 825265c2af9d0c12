#pragma once

#include "records/RecordReader.h"

namespace devhdr {

Features loadFeatures(RecordReader &reader);

/// The extensions that the defs mark as none of a header's business.
std::set<std::string> loadExtensionsLeftOut(const RecordReader &reader);

/// What a feature means as a condition: its built-ins exist.
Condition readAvailability(RecordReader &reader, const Record &feature);

} // namespace devhdr
