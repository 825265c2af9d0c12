#pragma once

#include "records/RecordReader.h"

namespace devhdr {

/// Fills in the model's configuration files and its table of NVRTC's options.
void loadConfigs(const RecordReader &reader, Model &model);

} // namespace devhdr
