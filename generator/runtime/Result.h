// The border between C callers and the C++ inside.
#pragma once

#include "index/Index.h"

#include <functional>

#pragma GCC visibility push(default)
#include <devhdr/devhdr.h>
#pragma GCC visibility pop

namespace devhdr {

/// What a call gives, before it is laid out for C.
struct Result {
  std::vector<OutputFile> files;
  std::vector<std::string> flags;
  std::vector<std::string> notes;
};

/// Runs `call`, and turns what it fills in or throws into a result.
const devhdr_result *
respond(const std::function<void(Result &)> &call) noexcept;

/// The caller's index, or for null the built-in one. Throws Error.
Index openIndex(const devhdr_index *index);

} // namespace devhdr
