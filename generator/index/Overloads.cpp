#include "index/Overloads.h"

#include <algorithm>

namespace devhdr {
namespace {

Classes::Names classesOf(const Type &type, const Classes &classes) {
  const std::vector<std::string> names =
      typeNamesIn(type.value().spell(Dialect::C));
  return classes.hasSureClass(names) ? classes.among(names) : Classes::Names();
}

/// Whether any number, or for a pointer `nullptr`, suits `plain` at least as
/// well as `ofClass`.
bool standsFor(const Type &plain, const Type &ofClass) {
  return plain.element->isOpenCL && plain.width == 1 && !plain.isReference &&
         plain.element->templateParameters.empty() &&
         static_cast<bool>(plain.space) == static_cast<bool>(ofClass.space);
}

/// For each parameter, the classes that set `item` apart. One that it shares
/// with an overload which takes fewer, as a mask may be, does not.
std::vector<Classes::Names> ownClasses(const Item &item,
                                       std::span<const Item *const> overloads,
                                       const Classes &classes) {
  const auto countClasses = [&](const std::vector<Type> &types) {
    return std::ranges::count_if(types, [&](const Type &type) {
      return !classesOf(type, classes).empty();
    });
  };
  const std::vector<Type> &ours = item.as<Wrapper>()->signature.parameters;
  const std::vector<Type> *plainest = &ours;
  for (const Item *other : overloads)
    if (const std::vector<Type> &theirs =
            other->as<Wrapper>()->signature.parameters;
        theirs.size() == ours.size() &&
        countClasses(theirs) < countClasses(*plainest))
      plainest = &theirs;
  std::vector<Classes::Names> own(ours.size());
  for (size_t i = 0; i < ours.size(); ++i)
    if (plainest == &ours || !ours[i].isSameAs((*plainest)[i], Dialect::C))
      own[i] = classesOf(ours[i], classes);
  return own;
}

bool isRival(const Item &rival, const Item &item,
             const std::vector<Classes::Names> &own) {
  const Wrapper &theirs = *rival.as<Wrapper>();
  const Wrapper &ours = *item.as<Wrapper>();
  const auto runsOnHost = [](const Wrapper &wrapper) {
    return wrapper.specifiers.find("__host__") != std::string::npos ||
           wrapper.specifiers.find("constexpr") != std::string::npos;
  };
  if (theirs.parameters.size() != ours.parameters.size() ||
      (runsOnHost(ours) && !runsOnHost(theirs)))
    return false;
  for (size_t i = 0; i < ours.parameters.size(); ++i) {
    const Type &their = theirs.signature.parameters[i];
    const Type &our = ours.signature.parameters[i];
    if ((theirs.parameters[i].fallback.empty() &&
         !ours.parameters[i].fallback.empty()) ||
        !(own[i].empty() ? their.isSameAs(our, Dialect::C)
                         : standsFor(their, our)))
      return false;
  }
  return true;
}

/// Whether `count` of `items`, which is one or two, exist wherever `guard`
/// holds.
bool areThere(int count, const std::vector<const Item *> &items,
              const Condition &guard) {
  Condition one = Condition::never();
  Condition two = Condition::never();
  for (const Item *item : items) {
    two = two | (one & item->guard);
    one = one | item->guard;
    if (guard.implies(count == 1 ? one : two))
      return true;
  }
  return false;
}

} // namespace

Classes::Names classesToBeChosen(const Item &wrapper,
                                 std::span<const Item *const> overloads,
                                 const Classes &classes) {
  const Wrapper &function = *wrapper.as<Wrapper>();
  if (std::ranges::all_of(function.signature.parameters, [](const Type &type) {
        return type.element->isOpenCL;
      }))
    return {};
  const std::vector<Classes::Names> ownByPlace =
      ownClasses(wrapper, overloads, classes);
  Classes::Names taken;
  bool takesValue = false;
  bool barsNumbers = false;
  for (size_t i = 0; i < function.parameters.size(); ++i) {
    const Type &type = function.signature.parameters[i];
    // A call need not have an argument with a default.
    if (!function.parameters[i].fallback.empty())
      break;
    Classes::Names own = ownByPlace[i];
    if (!own.empty() && !type.space) {
      takesValue = true;
      barsNumbers |= std::ranges::none_of(own, [&](const std::string &name) {
        return classes.convertsOthers(name);
      });
    }
    taken.merge(own);
  }
  if (taken.empty())
    return taken;

  std::vector<const Item *> staying;
  std::vector<const Item *> rivals;
  for (const Item *other : overloads) {
    if (std::ranges::all_of(ownClasses(*other, overloads, classes),
                            &Classes::Names::empty))
      staying.push_back(other);
    if (isRival(*other, wrapper, ownByPlace))
      rivals.push_back(other);
  }
  // With fewer than two, the name alone would mean something else, as in `&f`.
  const bool makesNoDifference =
      areThere(2, staying, wrapper.guard) &&
      (barsNumbers || areThere(takesValue ? 1 : 2, rivals, wrapper.guard));
  return makesNoDifference ? classes.withSources(taken) : Classes::Names();
}

} // namespace devhdr
