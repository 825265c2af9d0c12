#pragma once

#include "records/RecordReader.h"

namespace devhdr {

/// Reads the languages, the profiles and the rules for importing them.
void loadProfiles(const RecordReader &reader, Model &model);

} // namespace devhdr
