#pragma once

#include <atomic>

namespace devhdr::run {

/// Values that are made on first use and kept for good. It takes no lock, so a
/// process may fork or exit while another of its threads is here; two threads
/// may then each make a value.
template <typename Key, typename Value> class OncePerKey {
public:
  template <typename Make> Value &get(const Key &key, Make make) {
    for (Entry *entry = first; entry != nullptr; entry = entry->next)
      if (entry->key == key)
        return entry->value;
    auto *entry = new Entry{key, make(), first};
    while (!first.compare_exchange_weak(entry->next, entry))
      ;
    return entry->value;
  }

private:
  struct Entry {
    Key key;
    Value value;
    Entry *next;
  };
  std::atomic<Entry *> first = nullptr;
};

} // namespace devhdr::run
