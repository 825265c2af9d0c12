#pragma once

#include "verify/Coverage.h"

#include <llvm/Support/JSON.h>

namespace devhdr {

/// The gaps, then what to do about them, then one line of totals.
std::string reportAsText(const Coverage &coverage);

llvm::json::Value reportAsJson(const Coverage &coverage);

} // namespace devhdr
