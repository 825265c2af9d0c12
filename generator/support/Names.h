// What C takes for an identifier.
#pragma once

#include "support/Error.h"

#include <string>
#include <string_view>
#include <vector>

namespace devhdr {

bool isNameCharacter(unsigned char c);
bool isIdentifier(std::string_view text);

/// Whether `name` is "operator" and a symbol, `new` or `delete`.
bool isOperator(std::string_view name);

/// Throws unless `name` is a C identifier, and no keyword or vector type.
void requireIdentifier(const std::string &name, const Place &place);

/// The identifiers in a piece of source text, in order, apart from members'
/// names.
std::vector<std::string> identifiersIn(std::string_view source);

} // namespace devhdr
