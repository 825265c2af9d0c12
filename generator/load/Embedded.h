#pragma once

#include <map>
#include <string_view>

namespace devhdr {

/// The schema and the built-in defs, by the name that includes them. The build
/// writes the definition.
const std::map<std::string_view, std::string_view> &embeddedFiles();

} // namespace devhdr
