#pragma once

#include "model/Model.h"

#include <span>
#include <unordered_map>

namespace devhdr {

/// Which items declare each name that an item uses. Ordering, linking,
/// validation and the index all ask this.
///
/// A name means something within a scope: the headers that include each other,
/// directly or not. So OpenCL's `sin` is not HIP's.
///
/// It points into the model, and is void once an item is added, moved or
/// renamed.
class Graph {
public:
  explicit Graph(const Model &model);

  [[nodiscard]] size_t scopeOf(const std::string &header) const {
    return scopes.at(header);
  }

  /// The items that declare `name` in a scope, in their order.
  [[nodiscard]] std::span<const Item *const>
  declarers(size_t scope, std::string_view name) const;
  /// The same in the scope of `user`.
  [[nodiscard]] std::span<const Item *const>
  declarers(const Item &user, std::string_view name) const {
    return declarers(scopeOf(user.header), name);
  }
  /// The items of any scope that declare `name`, apart from derived ones.
  [[nodiscard]] std::vector<const Item *> homes(std::string_view name) const;
  /// `header` and all that it includes, directly or not, without passing
  /// through `except`.
  [[nodiscard]] std::set<std::string>
  reachedFrom(const std::string &header, const std::string &except) const;

private:
  using Declarers =
      std::unordered_map<std::string_view, std::vector<const Item *>>;

  void join(const std::string &header, const std::string &other);

  std::unordered_map<std::string, size_t> scopes;
  std::multimap<std::string, std::string> includes;
  /// By scope.
  std::vector<Declarers> names;
};

} // namespace devhdr
