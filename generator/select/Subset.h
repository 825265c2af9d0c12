#pragma once

#include "index/Index.h"
#include "model/KnownText.h"
#include "model/Model.h"

namespace devhdr {

/// The slice of `files`, the whole output of `model`, for the given names,
/// without the headers that have no bearing on them. Throws, with a suggestion,
/// for an unknown name.
std::vector<OutputFile> keepOnly(const Model &model, const KnownText &known,
                                 const std::vector<OutputFile> &files,
                                 const std::vector<std::string> &names);

} // namespace devhdr
