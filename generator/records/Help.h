#pragma once

#include "model/EditorSetup.h"
#include "model/Manual.h"
#include "records/RecordReader.h"

namespace devhdr {

/// What defs/help says, with a user's own descriptions.
Manual loadManual(RecordReader &reader, const Features &features);

EditorSetup loadEditorSetup(RecordReader &reader);

} // namespace devhdr
