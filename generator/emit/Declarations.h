#pragma once

#include "emit/Writer.h"
#include "model/Model.h"

namespace devhdr {

/// The attributes of a function, ready to stand before it. `always` is one that
/// it has in any case.
std::string spellAttributes(const std::vector<AttributeRef> &attributes,
                            const std::string &always = "");

/// `name(float x, int *p)`. A parameter beyond `parameterNames` has no name.
std::string spellDeclarator(const std::string &name, const Signature &signature,
                            Dialect dialect,
                            std::span<const std::string> parameterNames = {});

/// The same after its result.
std::string spellFunction(const std::string &name, const Signature &signature,
                          Dialect dialect,
                          std::span<const std::string> parameterNames = {});

/// Writes OpenCL built-ins or C library functions, grouped by topic and guard.
void writeDeclarations(std::span<const Item *const> items, Dialect dialect,
                       Writer &writer);

} // namespace devhdr
