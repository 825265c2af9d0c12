#pragma once

#include <map>
#include <string_view>

namespace devhdr {

/// Where diagnostics say that the schema and the built-in defs are.
inline constexpr std::string_view schemaFolder = "<devhdr>/tablegen/";
inline constexpr std::string_view defsFolder = "<devhdr>/defs/";

/// The schema and the built-in defs, by the name that includes them. The build
/// writes the definition.
const std::map<std::string_view, std::string_view> &embeddedFiles();

} // namespace devhdr
