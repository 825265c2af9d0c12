#pragma once

#include "model/Type.h"
#include "support/Error.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace devhdr {

/// tablegen/devhdr/help.td explains the members.
struct Help {
  struct Chapter {
    std::string title;
    std::string source;
    std::string note;
    std::optional<Dialect> dialect;
  };
  struct Parameter {
    /// What its type must contain.
    std::string type;
    std::string name;
  };
  using Form = std::vector<Parameter>;

  Place place;
  std::vector<std::string> patterns;
  std::vector<Form> forms;
  std::string text;
  Chapter chapter;
};

/// All descriptions, and the words for what a function needs.
class Manual {
public:
  Manual() = default;
  explicit Manual(std::vector<Help> all);

  struct Match {
    const Help *help = nullptr;
    /// Null if the record has none.
    const Help::Form *form = nullptr;
  };
  /// The record for the overload of `name` that takes `types`.
  [[nodiscard]] Match find(Dialect dialect, const std::string &name,
                           const std::vector<std::string> &types) const;

  /// In the order of their definition.
  [[nodiscard]] const std::vector<Help> &entries() const { return helps; }

  /// By the text of a condition.
  std::map<std::string, std::string> phrases;
  /// By the text of a condition, those that go without saying beside it.
  std::multimap<std::string, Condition> implied;
  Facts usual;

private:
  /// Indices into `helps`, the strongest claim first.
  [[nodiscard]] const std::vector<size_t> &
  candidates(const std::string &name) const;

  std::vector<Help> helps;
  std::multimap<std::string, size_t> exact;
  std::vector<std::pair<std::string, size_t>> wildcards;
  mutable std::map<std::string, std::vector<size_t>> known;
};

} // namespace devhdr
