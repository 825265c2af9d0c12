#include "model/Targets.h"

namespace devhdr {
namespace {

/// `left | right` with their common terms taken out, so that two flavours of a
/// processor give the processor.
Condition either(const Condition &left, const Condition &right) {
  std::vector<Condition> common;
  std::vector<Condition> onlyLeft;
  std::vector<Condition> onlyRight = right.conjuncts();
  for (const Condition &term : left.conjuncts())
    (std::erase(onlyRight, term) != 0 ? common : onlyLeft).push_back(term);
  return Condition::all(common) &
         (Condition::all(onlyLeft) | Condition::all(onlyRight));
}

} // namespace

Condition selectingAny(std::span<const Target> targets) {
  Condition any = Condition::never();
  for (const Target &target : targets)
    any = either(any, target.selectedBy);
  return any;
}

std::vector<Target> targetsUnder(const Header &header,
                                 const Condition &condition) {
  if (condition.isAlways())
    return header.targets;
  std::vector<Target> possible;
  for (const Target &target : header.targets) {
    std::vector<Target> others = header.targets;
    others.erase(others.begin() + (&target - header.targets.data()));
    if (!(condition & target.selectedBy).isNever() &&
        !condition.implies(selectingAny(others)))
      possible.push_back(target);
  }
  return possible;
}

} // namespace devhdr
