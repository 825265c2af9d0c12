// What a compiler's options say about a program's macros and files.
#pragma once

#include "slice/Program.h"

#include <span>

namespace devhdr {

/// Takes the spellings of Clang, NVRTC and hipRTC. A language that is set
/// already stays. Throws Error.
void readCompilerOptions(std::span<const std::string> options,
                         Program &program);

/// Adds the folders of CPATH and its kin.
void readEnvironment(Program &program);

/// The options in one of our configuration files.
std::vector<std::string> optionsInConfig(std::string_view text);

} // namespace devhdr
