// Decides which names clangd completes.
//
// It offers no name with leading underscores from a system header, and no macro
// of the compiler's own. So our headers stay system headers, and line markers
// say otherwise just around our public names and our internal macros.
#pragma once

#include "model/Model.h"

namespace devhdr {

/// What is declared between these two is offered. They must stand in the same
/// branch of a conditional.
inline constexpr std::string_view startOffering = "\n#offer\n";
inline constexpr std::string_view stopOffering = "\n#offer end\n";

/// `text` with line markers for those, and around its internal macros. It will
/// start on line `firstLine` of the header.
std::string withLineMarkers(const std::string &text, const Header &header,
                            size_t firstLine);

} // namespace devhdr
