#include "passes/Link.h"

#include "passes/Libraries.h"
#include "support/Names.h"

#include <algorithm>

namespace devhdr {
namespace {

/// Items that the generator adds, one for each header and name.
class Derived {
public:
  /// `make` gives the item if it is new; otherwise its guard widens.
  template <typename Make>
  void add(const std::string &header, const std::string &name,
           const Condition &guard, Make make) {
    const auto [entry, isNew] =
        indices.try_emplace({header, name}, items.size());
    if (!isNew) {
      Condition &known = items[entry->second].guard;
      known = known == guard ? known : known | guard;
      return;
    }
    Item &item = items.emplace_back(make());
    item.header = header;
    item.guard = guard;
    item.declares = {name};
    item.isDerived = true;
  }

  std::vector<Item> items;

private:
  std::map<std::pair<std::string, std::string>, size_t> indices;
};

std::string callOf(const std::string &name, const Signature &callee,
                   const Wrapper &wrapper) {
  std::string arguments;
  for (size_t i = 0; i < callee.parameters.size(); ++i) {
    const Type &type = callee.parameters[i];
    const bool needsCast =
        !type.isSameAs(wrapper.signature.parameters[i], Dialect::C) &&
        (type.space || type.width > 1);
    arguments += (i == 0 ? "" : ", ") +
                 (needsCast ? "(" + type.spell(Dialect::C) + ")" : "") +
                 wrapper.reservedName(i);
  }
  const Type &result = wrapper.signature.result;
  const bool needsCast = !result.isSameAs(callee.result, Dialect::C) &&
                         (result.space || result.width > 1);
  return "return " + (needsCast ? "(" + result.spell(Dialect::C) + ")" : "") +
         name + "(" + arguments + ");";
}

/// One definition cannot be inline on one target and an alias on another.
void turnAliasesIntoCalls(Item &item, const Libraries &libraries) {
  auto *wrapper = std::get_if<Wrapper>(&item.content);
  if (wrapper == nullptr ||
      std::ranges::count(wrapper->lowerings, Lowering::Kind::Body,
                         &Lowering::kind) == 0)
    return;
  for (Lowering &lowering : wrapper->lowerings)
    if (lowering.kind == Lowering::Kind::Alias) {
      const Item &callee = libraries.require(lowering.text, item.place);
      item.uses.push_back(lowering.text);
      lowering.kind = Lowering::Kind::Body;
      lowering.text =
          callOf(lowering.text, callee.as<Function>()->signature, *wrapper);
    }
}

Derived repeatLibraryFunctions(Model &model,
                               const std::vector<Item> &requests) {
  const Graph graph(model);
  const Libraries libraries(model, graph);
  for (Item &item : model.items)
    turnAliasesIntoCalls(item, libraries);

  Derived repeats;
  const auto repeat = [&](const Item &home, const std::string &name,
                          const Item &user, const Condition &where) {
    if (home.header != user.header)
      repeats.add(user.header, name, home.guard & where, [&] { return home; });
  };

  for (const Item &request : requests)
    for (const std::string &name : request.declares)
      repeat(libraries.require(name, request.place), name, request,
             request.guard);
  for (const Item &item : model.items)
    for (const std::string &name : item.uses)
      if (const Item *home = libraries.find(name);
          home != nullptr && !model.header(item.header).targets.empty())
        repeat(*home, name, item,
               home->as<LibraryFunction>()->library->availableIf);
  return repeats;
}

void declareVectorTypes(const Model &model, const std::vector<Item> &users,
                        Derived &types) {
  for (const Item &item : users) {
    const Dialect dialect = item.as<Builtin>() != nullptr
                                ? Dialect::OpenCL
                                : model.header(item.header).dialect();
    for (const Type &type : item.types()) {
      if (!type.needsTypedef(dialect))
        continue;
      const std::string name = type.value().spell(dialect);
      const Condition guard = dialect == Dialect::C ? Condition() : item.guard;
      types.add(item.header, name, guard, [&] {
        return Item{.place = item.place,
                    .header = {},
                    .topic = "Vector types",
                    .content = Snippet{
                        "typedef " + Type{type.element}.spell(dialect) + " " +
                        name + " __attribute__((__ext_vector_type__(" +
                        std::to_string(type.width) + ")));"}};
      });
    }
  }
}

/// `using namespace a;` must work in a slice that keeps nothing of `a`.
void declareNamespaces(const Model &model, Derived &namespaces) {
  for (const Item &item : model.items)
    for (const std::string &name : identifiersIn(item.inNamespace))
      namespaces.add(item.header, name, item.guard, [&] {
        const std::string path = item.inNamespace.substr(
            0, ("::" + item.inNamespace + "::").find("::" + name + "::") +
                   name.size());
        return Item{.place = item.place,
                    .header = {},
                    .topic = "Namespaces",
                    .content = Snippet{"namespace " + path + " {}"}};
      });
}

} // namespace

void linkItems(Model &model, const std::vector<Item> &requests) {
  Derived repeats = repeatLibraryFunctions(model, requests);
  Derived top;
  declareNamespaces(model, top);
  declareVectorTypes(model, repeats.items, top);
  declareVectorTypes(model, model.items, top);
  std::ranges::move(repeats.items, std::back_inserter(top.items));
  model.items.insert(model.items.begin(),
                     std::make_move_iterator(top.items.begin()),
                     std::make_move_iterator(top.items.end()));
}

} // namespace devhdr
