#pragma once

#include "editor/Setup.h"
#include "help/Manual.h"
#include "load/RecordReader.h"

namespace devhdr {

/// What defs/help says, with a user's own descriptions.
struct LoadedHelp {
  Manual manual;
  EditorSetup editor;
};

LoadedHelp loadHelp(RecordReader &reader, const Features &features);

} // namespace devhdr
