#pragma once

#include "model/Error.h"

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

/// Throws unless `triple` is empty or looks like a target triple.
void requireTriple(const std::string &triple, const Place &place);

/// The identifiers in a piece of source text, in order, apart from members'
/// names.
std::vector<std::string> identifiersIn(std::string_view source);

/// "a_{b,c}" gives "a_b" and "a_c". Braces nest.
std::vector<std::string> expandBraces(const std::string &pattern,
                                      const Place &place);

std::string replaceAll(std::string text, std::string_view from,
                       std::string_view to);

/// The form in which names typed by a user are compared: `Libclc-SPIRV` is
/// `libclc_spirv`.
std::string foldName(std::string_view name);

template <typename Map> std::vector<std::string> keysOf(const Map &map) {
  std::vector<std::string> keys;
  keys.reserve(map.size());
  for (const auto &entry : map)
    keys.push_back(entry.first);
  return keys;
}

/// "; did you mean 'x'?" for the closest of `known`, or nothing.
std::string suggestionFor(const std::string &name,
                          const std::vector<std::string> &known);

/// An error for an unknown `name` that suggests the closest of `known`.
Error unknownName(std::string_view kind, const std::string &name,
                  const std::vector<std::string> &known,
                  const Place &place = {"devhdr"});

} // namespace devhdr
