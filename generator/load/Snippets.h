#pragma once

#include "load/RecordReader.h"

namespace devhdr {

/// A `[{ ... }]` field without its common indentation and blank margins.
std::string codeField(const Record &record, llvm::StringRef field);

/// Adds the source text of a Code, Constant, Enumeration or DeviceMacro record.
void loadSnippet(RecordReader &reader, const Record &record, const Item &common,
                 Model &model);

} // namespace devhdr
