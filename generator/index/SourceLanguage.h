#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace devhdr {

/// HIP and CUDA read the same files.
enum class SourceLanguage : std::uint8_t { Any, OpenCL, Cxx };

/// Takes "opencl", "hip" and "cuda", and the names that Clang's -x has for
/// them.
std::optional<SourceLanguage> findSourceLanguage(std::string_view name);
/// The same in any case of letters, but throws Error.
SourceLanguage sourceLanguageNamed(const std::string &name);

/// The FileTraits of the files that a program in `language` never reads.
std::uint32_t foreignTraits(SourceLanguage language);

} // namespace devhdr
