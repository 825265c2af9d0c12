#include "passes/TableCorrections.h"

#include "model/Table.h"
#include "support/Memo.h"

#include <algorithm>
#include <iterator>

namespace devhdr {
namespace {

using Role = Header::Role;
using Conditions = std::vector<Condition>;
using Faults = std::vector<TableFault>;

constexpr const char *wrongNames = "Names that the table has wrong";

/// An item that declares nothing, and is in every slice.
Item lines(const Header &header, auto content, const Condition &guard = {}) {
  return {.place = header.place,
          .header = header.file,
          .topic = wrongNames,
          .guard = guard,
          .essential = true,
          .isDerived = true,
          .content = std::move(content)};
}

/// Keeps only the causes that no other covers.
void addCause(Conditions &causes, const Condition &cause) {
  if (std::ranges::any_of(
          causes, [&](const Condition &other) { return cause.implies(other); }))
    return;
  std::erase_if(causes,
                [&](const Condition &other) { return other.implies(cause); });
  causes.push_back(cause);
}

/// Clang builds all the table's overloads of a name to compare its first
/// declaration with them, unless that is static. These names can be, in all
/// headers alike: OpenCL C has the word wherever the table has them wrong.
std::set<std::string> namesThatCanBeStatic(const ClangTable &table) {
  const Condition hasStatic = languageFrom(120);
  std::set<std::string> names;
  for (const TableFault &fault : table.faults)
    names.insert(fault.names.begin(), fault.names.end());
  for (const TableFault &fault : table.faults)
    if (!fault.where.implies(hasStatic))
      for (const std::string &name : fault.names)
        names.erase(name);
  return names;
}

/// Makes the items with which one header declares names whole.
class WholeNames {
public:
  WholeNames(const Model &model, const Header &header, const Faults &faults,
             std::map<std::string, Condition> gaps = {})
      : header(header), guards(std::move(gaps)) {
    for (const TableFault &fault : faults)
      for (const std::string &name : fault.names)
        addCause(causes[name], fault.where);
    std::vector<const Item *> builtins;
    for (const Item &item : model.items)
      // A user's overload is a gap in the table, and may use the extra's types.
      if (isOriginalBuiltin(item, model) &&
          (!item.isUsers || header.role == Role::Extra))
        builtins.push_back(&item);

    hide(model.table);
    nameTheCauses(namesWithOverloads(builtins));
    // Clang then evaluates each cause once.
    std::ranges::stable_sort(items, {}, &Item::guard);
    for (const Item *builtin : builtins)
      repeat(*builtin);
    if (!macros.empty())
      items.push_back(lines(header, undefinitions()));
  }

  std::vector<Item> items;

private:
  const Condition &both(const Condition &left, const Condition &right) {
    return conjunctions.get({left, right}, [&] { return left & right; });
  }

  /// A stand-in is an overload, so it does no harm beside real ones, and a
  /// kernel may still bring its own function of the name.
  void hide(const ClangTable &table) {
    static const auto nothing = std::make_shared<const Scalar>(Scalar{"void"});
    const std::set<std::string> canBeStatic = namesThatCanBeStatic(table);
    for (const auto &[name, conditions] : causes)
      for (const Condition &cause : conditions) {
        Builtin standIn{{{{nothing}, {}}, table.standInAttributes}, {}};
        standIn.isStatic = canBeStatic.contains(name);
        Item &item =
            items.emplace_back(lines(header, std::move(standIn), cause));
        item.declares = {name};
        item.essential = false;
      }
  }

  /// The faulty names that have an overload where the table has them wrong.
  std::set<std::string>
  namesWithOverloads(const std::vector<const Item *> &builtins) {
    std::set<std::string> names;
    for (const Item *builtin : builtins)
      for (const std::string &name : builtin->declares)
        if (causes.contains(name) && !names.contains(name) &&
            std::ranges::any_of(causes.at(name), [&](const Condition &cause) {
              return !both(cause, builtin->guard).isNever();
            }))
          names.insert(name);
    return names;
  }

  /// Several causes would be long in every guard. So each defines a macro, and
  /// names with the same causes share that.
  void nameTheCauses(const std::set<std::string> &names) {
    for (const std::string &name : names) {
      Conditions conditions = causes.at(name);
      if (guards.contains(name))
        std::ranges::copy(guards.at(name).disjuncts(),
                          std::back_inserter(conditions));
      if (conditions.size() == 1 && conditions.front().conjuncts().size() < 2) {
        guards[name] = conditions.front();
        continue;
      }
      const auto [macro, isNew] = macros.try_emplace(
          conditions, std::string(helperPrefix) + "like_" + name);
      guards[name] = Condition::defined(macro->second);
      if (isNew)
        for (const Condition &cause : conditions)
          items.push_back(
              lines(header, Directive{Directive::Kind::Define, {macro->second}},
                    cause));
    }
  }

  [[nodiscard]] Directive undefinitions() const {
    Directive directive{Directive::Kind::Undefine, {}};
    for (const auto &[conditions, macro] : macros)
      directive.operands.push_back(macro);
    return directive;
  }

  void repeat(const Item &builtin) {
    std::map<Condition, std::vector<std::string>> namesByGuard;
    for (const std::string &name : builtin.declares)
      if (const auto guard = guards.find(name); guard != guards.end())
        namesByGuard[guard->second].push_back(name);
    for (auto &[ofNames, names] : namesByGuard) {
      const Condition &guard = both(ofNames, guardBesideTable(builtin));
      if (guard.isNever())
        continue;
      Item &item = items.emplace_back(builtin);
      item.header = header.file;
      item.isDerived = true;
      item.guard = guard;
      item.declares = std::move(names);
    }
  }

  const Header &header;
  /// By name: where it is declared, and its faults.
  std::map<std::string, Condition> guards;
  std::map<std::string, Conditions> causes;
  /// By their causes.
  std::map<Conditions, std::string> macros;
  Memo<std::pair<Condition, Condition>, Condition> conjunctions;
};

void append(std::vector<Item> items, Model &model) {
  std::ranges::move(items, std::back_inserter(model.items));
}

void fillExtraHeader(Model &model, const Faults &faults) {
  auto gaps = gapsByName(model);
  for (auto &[name, gap] : gaps)
    gap = gap.resolve(model.facts());
  std::erase_if(gaps, [](const auto &gap) { return gap.second.isNever(); });
  append(WholeNames(model, model.header(Role::Extra), faults, std::move(gaps))
             .items,
         model);
}

/// What holds in a usual compile for the device: the user overrides nothing,
/// and writes C++ only if the profile says so.
Facts usualFactsOf(const Model &model, const Device &device) {
  Facts facts = device.facts;
  for (const Feature &feature : model.features) {
    facts.defined.try_emplace(feature.name, model.mayHave(feature));
    facts.defined.try_emplace(feature.overrideMacro(), false);
  }
  if (std::ranges::none_of(device.languages, &Language::isCxx))
    facts.defined["__cplusplus"] = false;
  return facts;
}

} // namespace

void correctTable(Model &model) {
  const Header &corrections = model.header(Role::Corrections);
  const Condition isUncorrected = !Condition::defined(corrections.includeGuard);
  Faults common;
  Faults ofExtra = model.table.faults;
  for (TableFault &fault : ofExtra)
    if (fault.isCommon) {
      common.push_back(fault);
      fault.where = isUncorrected & fault.where;
    }
  fillExtraHeader(model, ofExtra);
  append(WholeNames(model, corrections, common).items, model);
}

void correctTableInBase(Model &model, const Device &device) {
  // A fault of older Clangs alone is not worth a place in a base header.
  const Condition isUsualClang = Condition::atLeast(clangMacro, 16);
  const Facts usualFacts = usualFactsOf(model, device);
  Faults usual;
  Faults others;
  Conditions rare;
  for (TableFault fault : model.table.faults) {
    fault.where = fault.where.resolve(model.facts());
    const Condition usually = fault.where.resolve(usualFacts);
    if (!(usually & isUsualClang).isNever()) {
      // It is never wrong to declare a name whole, and names that then have the
      // same cause share their declarations.
      if (fault.where.implies(usually))
        fault.where = usually;
      usual.push_back(std::move(fault));
    } else if (!fault.where.isNever()) {
      rare.push_back(fault.where);
      others.push_back(std::move(fault));
    }
  }

  std::erase_if(model.items, [&](const Item &item) {
    return isTableCorrection(item, model);
  });
  std::erase_if(model.headers, [](const Header &header) {
    return header.role == Role::Corrections;
  });
  fillExtraHeader(model, others);

  const Header &base = model.header(Role::Base);
  std::vector<Item> items = WholeNames(model, base, usual).items;
  if (!items.empty()) {
    items.insert(items.begin(), lines(base, Snippet{model.table.opening}));
    items.push_back(lines(base, Snippet{model.table.closing}));
  }
  // A runtime may embed the base header alone.
  items.push_back(lines(base,
                        Directive{Directive::Kind::IncludeIfPresent,
                                  {model.header(Role::Extra).file}},
                        Condition::any(rare)));

  const Condition usesTable =
      !Condition::defined(model.header(Role::Builtins).includeGuard);
  for (Item &item : items) {
    item.topic = "Corrections to Clang's table of built-ins";
    item.guard = usesTable & item.guard;
    item.essential = true;
  }
  append(std::move(items), model);
}

bool isTableCorrection(const Item &item, const Model &model) {
  if (!item.isDerived)
    return false;
  const Role role = model.header(item.header).role;
  return role == Role::Corrections ||
         (role == Role::Extra &&
          (item.as<Builtin>() != nullptr || item.declares.empty()));
}

} // namespace devhdr
