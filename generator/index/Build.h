#pragma once

#include "index/Index.h"
#include "index/SourceLanguage.h"
#include "model/KnownText.h"
#include "model/Model.h"

namespace devhdr {

/// Leaves those of `files`, the whole output of `model`, that `language` reads.
void dropForeignFiles(std::vector<OutputFile> &files, const Model &model,
                      SourceLanguage language);

/// The bytes of an index for `files`, which are output of `model`. Those that
/// are no header of it stay whole.
std::string buildIndex(const Model &model, const std::vector<OutputFile> &files,
                       const KnownText &known, const std::string &catalog);

} // namespace devhdr
