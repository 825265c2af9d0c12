#pragma once

#include "records/RecordReader.h"

namespace devhdr {

/// Reads what the defs say about Clang's table of built-ins.
ClangTable loadTable(RecordReader &reader);

} // namespace devhdr
