#include "model/Model.h"

#include "model/Names.h"

#include <algorithm>
#include <unordered_map>

namespace devhdr {

std::vector<std::string> Wrapper::mentions(const std::string &target) const {
  std::string source = signature.spell(Dialect::C);
  for (const std::string &argument : defaults)
    source += " " + argument;
  if (const ScalarRef deduced = signature.deduced())
    source += " " + deduced->templateParameters;
  if (const auto lowering = lowerings.find(target);
      lowering != lowerings.end() &&
      lowering->second.kind == Lowering::Kind::Body)
    source += " " + lowering->second.text;
  return identifiersIn(source);
}

const Facts &Model::facts() const {
  static const Facts none;
  return device ? device->facts : none;
}

const Header &Model::header(Header::Role role) const {
  const auto found = std::ranges::find(headers, role, &Header::role);
  if (found == headers.end())
    throw Error("the defs lack a header for one of the roles");
  return *found;
}

const Header &Model::header(const std::string &file) const {
  return *std::ranges::find(headers, file, &Header::file);
}

std::vector<Condition> Model::guards() const {
  std::vector<Condition> all;
  std::set<std::string_view> seen;
  forEachList(*this, [&](const auto &items) {
    for (const Item &item : items)
      if (seen.insert(item.guard.text()).second)
        all.push_back(item.guard);
  });
  return all;
}

void Model::specialise(const Device &chosen) {
  forEachList(*this, [&](auto &items) {
    for (Item &item : items)
      item.guard = item.guard.resolve(chosen.facts);
    std::erase_if(items, [](const Item &item) { return item.guard.isNever(); });
  });
  for (Builtin &builtin : builtins)
    builtin.inTableIf = builtin.inTableIf.resolve(chosen.facts);
  device = chosen;
}

std::vector<Declaration> Model::builtinsMissingFromTable() const {
  std::unordered_map<std::string, std::vector<Condition>> gaps;
  for (const Builtin &builtin : builtins)
    if (!builtin.inTableIf.isAlways()) {
      const Condition gap = builtin.guard & !builtin.inTableIf;
      for (const std::string &name : builtin.names)
        gaps[name].push_back(gap);
    }
  std::unordered_map<std::string, Condition> isMissing;
  for (const auto &[name, conditions] : gaps)
    isMissing[name] = Condition::any(conditions);

  std::vector<Declaration> missing;
  for (const Builtin &builtin : builtins)
    for (const std::string &name : builtin.names) {
      const auto found = isMissing.find(name);
      if (found == isMissing.end())
        continue;
      Declaration one{{builtin.place, header(Header::Role::Extra).file,
                       builtin.topic, found->second & builtin.guard},
                      {name},
                      builtin.signature,
                      builtin.attributes};
      if (!one.guard.isNever())
        missing.push_back(std::move(one));
    }
  return missing;
}

bool Model::needsExtraHeader(const Facts &known, const Condition &scope) const {
  return std::ranges::any_of(
      builtinsMissingFromTable(), [&](const Declaration &missing) {
        return !(missing.guard.resolve(known) & scope).isNever();
      });
}

} // namespace devhdr
