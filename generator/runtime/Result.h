// The border between C callers and the C++ inside.
#pragma once

#include "index/Index.h"

#include <cstddef>
#include <functional>
#include <span>
#include <type_traits>

#pragma GCC visibility push(default)
#include <devhdr/devhdr.h>
#pragma GCC visibility pop

namespace devhdr {

/// What a call gives, before it is laid out for C.
struct Result {
  std::vector<OutputFile> files;
  std::vector<std::string> flags;
  std::vector<std::string> llvmFlags;
  std::vector<std::string> notes;
  bool isWhole = false;
};

/// Copies what a caller's structure has in common with ours. Throws Error.
void copyCallers(std::span<const std::byte> given, std::span<std::byte> ours);

/// The caller's structure of `size` bytes, with zeros for the members that it
/// predates. So a new member goes last, and leaves no padding before or after
/// it, which would hold anything: make it as wide as a pointer.
template <typename Structure>
Structure readCallers(const Structure &given, size_t size) {
  static_assert(std::has_unique_object_representations_v<Structure>);
  Structure ours{};
  copyCallers({reinterpret_cast<const std::byte *>(&given), size},
              std::as_writable_bytes(std::span(&ours, 1)));
  return ours;
}

/// Runs `call`, and turns what it fills in or throws into a result.
const devhdr_result *
respond(const std::function<void(Result &)> &call) noexcept;

/// The caller's index, or for null the built-in one. Throws Error.
Index openIndex(const devhdr_index *index);

} // namespace devhdr
