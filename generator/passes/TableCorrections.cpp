#include "passes/TableCorrections.h"

#include "model/Table.h"
#include "support/Memo.h"

#include <algorithm>
#include <span>

namespace devhdr {
namespace {

using Role = Header::Role;
using Conditions = std::vector<Condition>;

/// A fault of older Clangs alone is not worth a place in a base header.
constexpr int oldestUsualClang = 16;

constexpr const char *wrongNames = "Names that the table has wrong";

/// It is an overload, so a kernel may still bring its own function of the name.
Builtin standIn(const ClangTable &table) {
  static const auto nothing = std::make_shared<const Scalar>(Scalar{"void"});
  return {{{{nothing}, {}}, table.standInAttributes}, {}};
}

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

/// Whether an earlier one of `faults` has the same names wherever it holds.
bool isCovered(const TableFault &fault, std::span<const TableFault> faults) {
  return std::any_of(faults.data(), &fault, [&](const TableFault &earlier) {
    return earlier.names == fault.names && fault.where.implies(earlier.where);
  });
}

/// Makes the items with which one header declares names whole.
class WholeNames {
public:
  WholeNames(const Model &model, const Header &header,
             const std::vector<TableFault> &faults,
             std::map<std::string, Condition> gaps)
      : header(header), guards(std::move(gaps)) {
    for (const TableFault &fault : faults)
      for (const std::string &name : fault.names)
        causes[name].push_back(fault.where);
    for (const Item &item : model.items)
      if (isOriginalBuiltin(item, model))
        for (const std::string &name : item.declares)
          if (causes.contains(name))
            overloaded.insert(name);

    nameTheCauses();
    for (const TableFault &fault : faults)
      if (!isCovered(fault, faults))
        hide(fault, model.table);
    // Clang then evaluates each cause once.
    std::ranges::stable_sort(items, {}, &Item::guard);
    for (const Item &item : model.items)
      if (isOriginalBuiltin(item, model))
        repeat(item);
    if (!macros.empty())
      items.push_back(lines(header, undefinitions()));
    std::erase_if(items, [](const Item &item) { return item.guard.isNever(); });
  }

  std::vector<Item> items;

private:
  /// A faulty name has several causes, which would be long in every guard. So
  /// each cause defines a macro, and names with the same causes share that.
  void nameTheCauses() {
    for (auto &[name, conditions] : causes) {
      if (!overloaded.contains(name))
        continue;
      if (guards.contains(name))
        std::ranges::copy(guards.at(name).disjuncts(),
                          std::back_inserter(conditions));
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
    // A user's overload is a gap in the table, and may use the extra's types.
    if (builtin.isUsers && header.role == Role::Base)
      return;
    for (const std::string &name : builtin.declares)
      if (const auto guard = guards.find(name); guard != guards.end()) {
        const Condition ofOverload = guardBesideTable(builtin);
        Item &item = items.emplace_back(builtin);
        item.header = header.file;
        item.isDerived = true;
        item.guard = conjunctions.get({guard->second, ofOverload}, [&] {
          return guard->second & ofOverload;
        });
        item.declares = {name};
      }
  }

  /// A stand-in beside real overloads does no harm.
  void hide(const TableFault &fault, const ClangTable &table) {
    for (const std::string &name : fault.names)
      items.push_back({.place = fault.place,
                       .header = header.file,
                       .topic = wrongNames,
                       .guard = fault.where,
                       .declares = {name},
                       .isDerived = true,
                       .content = standIn(table)});
  }

  const Header &header;
  /// By name: where it is declared, and its faults.
  std::map<std::string, Condition> guards;
  std::map<std::string, Conditions> causes;
  /// The faulty names that the model has overloads of.
  std::set<std::string> overloaded;
  /// By their causes.
  std::map<Conditions, std::string> macros;
  Memo<std::pair<Condition, Condition>, Condition> conjunctions;
};

void append(std::vector<Item> items, Model &model) {
  std::ranges::move(items, std::back_inserter(model.items));
}

void fillExtraHeader(Model &model, const std::vector<TableFault> &faults) {
  auto gaps = gapsByName(model);
  for (auto &[name, gap] : gaps)
    gap = gap.resolve(model.facts());
  std::erase_if(gaps, [](const auto &gap) { return gap.second.isNever(); });
  append(WholeNames(model, model.header(Role::Extra), faults, std::move(gaps))
             .items,
         model);
}

/// What holds for the device unless the user overrides a feature.
Facts withoutOverrides(const Model &model) {
  Facts facts = model.facts();
  for (const Feature &feature : model.features) {
    facts.defined.try_emplace(feature.name, model.mayHave(feature));
    facts.defined.try_emplace(feature.overrideMacro(), false);
  }
  return facts;
}

Condition anyOf(const std::vector<TableFault> &faults) {
  Conditions conditions;
  for (const TableFault &fault : faults)
    conditions.push_back(fault.where);
  return Condition::any(conditions);
}

} // namespace

void fillTableGaps(Model &model) { fillExtraHeader(model, model.table.faults); }

// Every compile pays for each line of the base header, even for one that it
// skips. So it corrects only the usual faults itself, and includes the extra
// header for the others.
void correctTableInBase(Model &model) {
  const Facts usualFacts = withoutOverrides(model);
  const Condition isUsualClang =
      Condition::atLeast(clangMacro, oldestUsualClang);
  std::vector<TableFault> usual;
  std::vector<TableFault> others;
  for (TableFault fault : model.table.faults) {
    fault.where = fault.where.resolve(model.facts());
    if (!(fault.where.resolve(usualFacts) & isUsualClang).isNever())
      usual.push_back(std::move(fault));
    else if (!fault.where.isNever())
      others.push_back(std::move(fault));
  }

  const std::string &extra = model.header(Role::Extra).file;
  std::erase_if(model.items, [&](const Item &item) {
    return item.header == extra && item.isDerived &&
           (item.as<Builtin>() != nullptr || item.declares.empty());
  });
  fillExtraHeader(model, others);

  const Header &base = model.header(Role::Base);
  std::vector<Item> items = WholeNames(model, base, usual, {}).items;
  if (!items.empty()) {
    items.insert(items.begin(), lines(base, Snippet{model.table.opening}));
    items.push_back(lines(base, Snippet{model.table.closing}));
  }
  // A runtime may embed the base header alone.
  items.push_back(lines(base,
                        Directive{Directive::Kind::IncludeIfPresent, {extra}},
                        anyOf(others)));
  const Condition usesTable =
      !Condition::defined(model.header(Role::Builtins).includeGuard);
  for (Item &item : items) {
    item.topic = "Corrections to Clang's table of built-ins";
    item.guard = usesTable & item.guard;
    item.essential = true;
  }
  append(std::move(items), model);
}

} // namespace devhdr
