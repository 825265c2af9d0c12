#pragma once

#include "load/RecordReader.h"
#include "model/KnownText.h"

namespace devhdr {

KnownText loadKnownText(const RecordReader &reader);

} // namespace devhdr
