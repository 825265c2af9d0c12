#pragma once

#include "model/KnownText.h"
#include "records/RecordReader.h"

namespace devhdr {

KnownText loadKnownText(const RecordReader &reader);

} // namespace devhdr
