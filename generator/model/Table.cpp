#include "model/Table.h"

namespace devhdr {
namespace {

using Role = Header::Role;
using Conditions = std::vector<Condition>;

Condition gapOf(const Item &builtin) {
  const Condition &inTable = builtin.as<Builtin>()->inTableIf;
  return inTable.isAlways() ? Condition::never()
                            : guardBesideTable(builtin) & !inTable;
}

} // namespace

bool isOriginalBuiltin(const Item &item, const Model &model) {
  return item.as<Builtin>() != nullptr &&
         (!item.isDerived || item.header == model.header(Role::Builtins).file);
}

Condition guardBesideTable(const Item &builtin) {
  Condition guard = builtin.guard;
  for (const Type &type : builtin.as<Builtin>()->signature.parameters)
    if (type.space && !type.space->besideTableIf.isAlways())
      guard = guard & type.space->besideTableIf;
  return guard;
}

CausedFaults faultsWithout(const Model &model, const Feature &feature) {
  std::vector<std::string> lost = model.features.lostWith(feature);
  lost.push_back(feature.name);
  Facts on;
  Facts off;
  for (const std::string &name : lost) {
    on.defined[name] = off.defined[overridePrefix + name] = true;
    off.defined[name] = on.defined[overridePrefix + name] = false;
  }
  Conditions common;
  Conditions rare;
  for (const TableFault &fault : model.table.faults)
    if (Condition without = fault.where.resolve(off);
        !without.implies(fault.where.resolve(on)))
      (fault.isCommon ? common : rare).push_back(std::move(without));
  return {Condition::any(common), Condition::any(rare)};
}

Conditions tableGaps(const Model &model) {
  const std::string &extra = model.header(Role::Extra).file;
  Conditions gaps;
  std::set<Condition> seen;
  for (const Item &item : model.items) {
    Condition gap = Condition::never();
    if (isOriginalBuiltin(item, model))
      gap = gapOf(item);
    else if (!item.isDerived && item.header == extra)
      gap = item.guard;
    if (!gap.isNever() && seen.insert(gap).second)
      gaps.push_back(std::move(gap));
  }
  return gaps;
}

std::map<std::string, Condition> gapsByName(const Model &model) {
  std::map<std::string, Conditions> ofOverloads;
  for (const Item &item : model.items)
    if (isOriginalBuiltin(item, model))
      if (const Condition gap = gapOf(item); !gap.isNever())
        for (const std::string &name : item.declares)
          ofOverloads[name].push_back(gap);
  std::map<std::string, Condition> gaps;
  for (const auto &[name, conditions] : ofOverloads)
    gaps.emplace(name, Condition::any(conditions));
  return gaps;
}

} // namespace devhdr
