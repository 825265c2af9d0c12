#pragma once

#include "model/Condition.h"

#include <unordered_map>

namespace devhdr {

/// Numbers strings in the order in which they first appear.
class Ranks {
public:
  size_t operator[](const std::string &key) {
    return ranks.try_emplace(key, ranks.size()).first->second;
  }

  /// A key that sorts guards with the same first terms together, so that they
  /// share an `#if`.
  std::vector<size_t> ofTerms(const Condition &guard) {
    std::vector<size_t> key;
    for (const Condition &term : guard.conjuncts())
      key.push_back((*this)[term.text()]);
    return key;
  }

private:
  std::unordered_map<std::string, size_t> ranks;
};

} // namespace devhdr
