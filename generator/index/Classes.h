#pragma once

#include "index/Constructs.h"

#include <map>
#include <set>

namespace devhdr {

/// The classes of a scope, with their aliases and conversions.
class Classes {
public:
  using Names = std::set<std::string>;

  void add(const Construct &construct);

  [[nodiscard]] bool isClass(const std::string &name) const {
    return madeFrom.contains(name);
  }
  /// The classes that `names` are, or are aliases of.
  [[nodiscard]] Names among(std::vector<std::string> names) const;
  /// Whether one of `names` is a class in each branch that declares it.
  [[nodiscard]] bool hasSureClass(const std::vector<std::string> &names,
                                  Names onTheWay = {}) const;
  /// `classes`, and those that their constructors convert.
  [[nodiscard]] Names withSources(const Names &classes) const;
  /// Whether a constructor may convert what is of none of these classes.
  [[nodiscard]] bool convertsOthers(const std::string &name) const;

private:
  std::map<std::string, std::vector<std::vector<std::string>>> madeFrom;
  std::map<std::string, std::vector<Construct>> aliases;
};

} // namespace devhdr
