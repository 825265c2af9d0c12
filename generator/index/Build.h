#pragma once

#include "index/Index.h"
#include "model/KnownText.h"
#include "model/Model.h"

namespace devhdr {

/// The bytes of an index for `files`, the whole output of `model`. Those that
/// are no header of it stay whole.
std::string buildIndex(const Model &model, const std::vector<OutputFile> &files,
                       const KnownText &known, const std::string &catalog);

} // namespace devhdr
