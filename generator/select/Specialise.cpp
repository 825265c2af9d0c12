#include "select/Specialise.h"

#include "passes/TableCorrections.h"
#include "support/Memo.h"
#include "support/Names.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace devhdr {
namespace {

/// Drops the items that `facts` rule out.
void resolveGuards(Model &model, const Facts &facts) {
  Memo<Condition, Condition> resolved;
  for (Item &item : model.items)
    item.guard =
        resolved.get(item.guard, [&] { return item.guard.resolve(facts); });
  std::erase_if(model.items,
                [](const Item &item) { return item.guard.isNever(); });
}

void assumeInWrapper(Item &item, Wrapper &wrapper, const Facts &facts) {
  bool isSettled = false;
  for (Lowering &lowering : std::exchange(wrapper.lowerings, {})) {
    lowering.condition = lowering.condition.resolve(facts);
    if (isSettled || lowering.condition.isNever()) {
      for (const std::string &name : identifiersIn(lowering.text))
        std::erase(item.uses, name);
      continue;
    }
    isSettled = lowering.condition.isAlways();
    wrapper.lowerings.push_back(std::move(lowering));
  }
  std::erase_if(wrapper.attributes, [&](const AttributeRef &attribute) {
    return attribute->availableIf.resolve(facts).isNever();
  });
  // What is left may use some of the same names.
  item.findUses(Dialect::C);
  if (wrapper.lowerings.empty())
    item.guard = Condition::never();
}

Condition conditionOf(const Facts &facts) {
  Condition all;
  for (const auto &[macro, isDefined] : facts.defined)
    all = all &
          (isDefined ? Condition::defined(macro) : !Condition::defined(macro));
  return all;
}

} // namespace

void specialise(Model &model, const Device &device) {
  resolveGuards(model, device.facts);
  model.device = device;
  correctTableInBase(model, device);
}

void requireOnDevice(const Model &model, const Device &device,
                     const std::vector<std::string> &names) {
  std::map<std::string_view, std::vector<Condition>> guards;
  for (const std::string &name : names)
    guards[name];
  for (const Item &item : model.items)
    for (const std::string &name : item.declares)
      if (!item.isDerived && guards.contains(name))
        guards[name].push_back(item.guard);
  for (const auto &[name, ofName] : guards)
    if (!ofName.empty() &&
        std::ranges::all_of(ofName, [&](const Condition &guard) {
          return guard.resolve(device.facts).isNever();
        }))
      throw Error(fmt::format(
          "profile '{}' lacks '{}'; 'devhdr explain {}' says what it needs",
          device.profile.name, name, name));
}

void assume(Model &model, const Facts &facts) {
  for (Item &item : model.items)
    if (auto *wrapper = std::get_if<Wrapper>(&item.content))
      assumeInWrapper(item, *wrapper, facts);
  resolveGuards(model, facts);
  std::ranges::find(model.headers, Header::Role::Wrappers, &Header::role)
      ->prologue.insert(0, (!conditionOf(facts)).directive() +
                               "\n#error \"this header assumes other macros\"\n"
                               "#endif\n");
}

} // namespace devhdr
