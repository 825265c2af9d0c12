// Names as users type them, and mistype them.
#pragma once

#include "support/Error.h"

#include <string>
#include <string_view>
#include <vector>

namespace devhdr {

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
