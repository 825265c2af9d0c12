#pragma once

#include "model/Manual.h"
#include "model/Model.h"
#include "support/OutputFile.h"

namespace devhdr {

/// The headers as an editor should read them: with descriptions and parameter
/// names, and empty where `sdkInUse` holds. `model` is universal. Without a
/// device they have every extension.
std::vector<OutputFile> readingHeaders(Model model,
                                       const std::optional<Device> &device,
                                       const Manual &manual,
                                       const Condition &sdkInUse);

} // namespace devhdr
