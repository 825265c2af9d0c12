#pragma once

#include <map>
#include <utility>

namespace devhdr {

/// Thousands of items share a few hundred conditions, and simplifying one is
/// dear. This keeps what was worked out for each key.
template <typename Key, typename Value> class Memo {
public:
  const Value &get(const Key &key, auto compute) {
    auto entry = known.lower_bound(key);
    if (entry == known.end() || entry->first != key)
      entry = known.emplace_hint(entry, key, compute());
    return entry->second;
  }

private:
  std::map<Key, Value> known;
};

} // namespace devhdr
