#include "model/Table.h"

#include <algorithm>
#include <unordered_map>

namespace devhdr {
namespace {

/// For each name, where the table lacks one of its overloads.
std::unordered_map<std::string, Condition> findGaps(const Model &model) {
  std::unordered_map<std::string, std::vector<Condition>> ofOverloads;
  for (const Item &item : model.items)
    if (const auto *builtin = item.as<Builtin>();
        builtin != nullptr && !builtin->inTableIf.isAlways()) {
      const Condition gap = item.guard & !builtin->inTableIf;
      for (const std::string &name : item.declares)
        ofOverloads[name].push_back(gap);
    }
  std::unordered_map<std::string, Condition> gaps;
  for (const auto &[name, conditions] : ofOverloads)
    gaps[name] = Condition::any(conditions);
  return gaps;
}

} // namespace

void fillTableGaps(Model &model) {
  const auto gaps = findGaps(model);
  const std::string &extra = model.header(Header::Role::Extra).file;
  std::vector<Item> repeats;
  for (const Item &item : model.items) {
    if (item.as<Builtin>() == nullptr)
      continue;
    for (const std::string &name : item.declares) {
      const auto gap = gaps.find(name);
      if (gap == gaps.end())
        continue;
      const Condition guard = gap->second & item.guard;
      if (guard.isNever())
        continue;
      Item &repeat = repeats.emplace_back(item);
      repeat.header = extra;
      repeat.guard = guard;
      repeat.declares = {name};
      repeat.isDerived = true;
    }
  }
  std::ranges::move(repeats, std::back_inserter(model.items));
}

} // namespace devhdr
