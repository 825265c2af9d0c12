#include "model/Table.h"

#include <algorithm>
#include <unordered_map>

namespace devhdr {
namespace {

using Role = Header::Role;
using Conditions = std::vector<Condition>;

/// A fault of older Clangs alone is not worth a place in a base header.
constexpr int oldestUsualClang = 16;

constexpr const char *wrongNames = "Names that the table has wrong";

/// Whether it is a built-in of the defs, and not a copy made here.
bool isOriginalBuiltin(const Item &item, const Model &model) {
  return item.as<Builtin>() != nullptr &&
         (!item.isDerived || item.header == model.header(Role::Builtins).file);
}

Condition gapOf(const Item &builtin) {
  const Condition &inTable = builtin.as<Builtin>()->inTableIf;
  return inTable.isAlways() ? Condition::never()
                            : guardBesideTable(builtin) & !inTable;
}

/// For each name, where the table lacks one of its overloads.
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

/// It is an overload, so a kernel may still bring its own function of the name.
Builtin standIn() {
  static const auto unavailable = std::make_shared<const Attribute>(
      Attribute{.name = "Unavailable",
                .spelling = R"(__unavailable__("its feature is off"))",
                .availableIf = {}});
  static const auto nothing = std::make_shared<const Scalar>(Scalar{"void"});
  return {{{{nothing}, {}}, {unavailable}}, {}};
}

Item lines(const Header &header, std::string text, Condition guard) {
  return {.place = header.place,
          .header = header.file,
          .topic = wrongNames,
          .guard = std::move(guard),
          .essential = true,
          .isDerived = true,
          .content = Snippet{std::move(text)}};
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
      hide(fault);
    // Clang then evaluates each cause once.
    std::ranges::stable_sort(
        items, {}, [](const Item &item) { return item.guard.text(); });
    for (const Item &item : model.items)
      if (isOriginalBuiltin(item, model))
        repeat(item);
    if (!macros.empty())
      items.push_back(lines(header, undefinitions(), {}));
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
      std::string key;
      for (const Condition &cause : conditions)
        key += cause.text() + "\n";
      const auto [macro, isNew] =
          macros.try_emplace(key, std::string(helperPrefix) + "like_" + name);
      guards[name] = Condition::defined(macro->second);
      if (isNew)
        for (const Condition &cause : conditions)
          items.push_back(lines(header, "#define " + macro->second, cause));
    }
  }

  [[nodiscard]] std::string undefinitions() const {
    std::string text;
    for (const auto &[key, macro] : macros)
      text += (text.empty() ? "#undef " : "\n#undef ") + macro;
    return text;
  }

  Item &copy(const Item &original) {
    Item &item = items.emplace_back(original);
    item.header = header.file;
    item.isDerived = true;
    return item;
  }

  /// Thousands of overloads share a few hundred pairs.
  const Condition &both(const Condition &ofName, const Condition &ofOverload) {
    const auto [entry, isNew] =
        conjunctions.try_emplace(ofName.text() + "\n" + ofOverload.text());
    if (isNew)
      entry->second = ofName & ofOverload;
    return entry->second;
  }

  void repeat(const Item &builtin) {
    // A user's overload is a gap in the table, and may use the extra's types.
    if (builtin.isUsers && header.role == Role::Base)
      return;
    for (const std::string &name : builtin.declares)
      if (const auto guard = guards.find(name); guard != guards.end()) {
        Item &item = copy(builtin);
        item.guard = both(guard->second, guardBesideTable(builtin));
        item.declares = {name};
      }
  }

  /// A stand-in beside real overloads does no harm.
  void hide(const TableFault &fault) {
    for (const std::string &name : fault.names)
      items.push_back({.place = fault.place,
                       .header = header.file,
                       .topic = wrongNames,
                       .guard = fault.where,
                       .declares = {name},
                       .isDerived = true,
                       .content = standIn()});
  }

  const Header &header;
  /// By name: where it is declared, and its faults.
  std::map<std::string, Condition> guards;
  std::map<std::string, Conditions> causes;
  /// The faulty names that the model has overloads of.
  std::set<std::string> overloaded;
  /// By the text of their causes.
  std::map<std::string, std::string> macros;
  std::unordered_map<std::string, Condition> conjunctions;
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

Condition guardBesideTable(const Item &builtin) {
  Condition guard = builtin.guard;
  for (const Type &type : builtin.as<Builtin>()->signature.parameters)
    if (type.space && !type.space->besideTableIf.isAlways())
      guard = guard & type.space->besideTableIf;
  return guard;
}

Condition faultsWithout(const Model &model, const Feature &feature) {
  const Facts on{{{feature.name, true}, {feature.overrideMacro(), false}}, {}};
  const Facts off{{{feature.name, false}, {feature.overrideMacro(), true}}, {}};
  Conditions caused;
  for (const TableFault &fault : model.table.faults)
    if (Condition without = fault.where.resolve(off);
        !without.implies(fault.where.resolve(on)))
      caused.push_back(std::move(without));
  return Condition::any(caused);
}

Conditions tableGaps(const Model &model) {
  const std::string &extra = model.header(Role::Extra).file;
  Conditions gaps;
  std::set<std::string> seen;
  for (const Item &item : model.items) {
    Condition gap = Condition::never();
    if (isOriginalBuiltin(item, model))
      gap = gapOf(item);
    else if (!item.isDerived && item.header == extra)
      gap = item.guard;
    if (!gap.isNever() && seen.insert(gap.text()).second)
      gaps.push_back(std::move(gap));
  }
  return gaps;
}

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
    items.insert(items.begin(), lines(base, model.table.opening, {}));
    items.push_back(lines(base, model.table.closing, {}));
  }
  // A runtime may embed the base header alone.
  items.push_back(lines(base,
                        "#if __has_include(\"" + extra + "\")\n#include \"" +
                            extra + "\"\n#endif",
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
