#include "help/Explanation.h"

#include "emit/Declarations.h"
#include "emit/Ranks.h"
#include "emit/Text.h"
#include "help/Needs.h"
#include "help/Subjects.h"
#include "model/Graph.h"
#include "support/Spelling.h"
#include "support/Strings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>
#include <tuple>

namespace devhdr {
namespace {

/// One overload or definition of the name.
struct Entry {
  const Item *item;
  const Help *help;
  std::string text;
  std::string heading{};
  std::string guard{};
  std::tuple<size_t, size_t, size_t> order{};
};

/// What a deduced type may be, and what the wrapper needs.
std::string remarksOn(const Item &item, const Header &header,
                      const Manual &manual) {
  std::string remarks;
  if (const ScalarRef deduced = item.as<Wrapper>()->signature.deduced();
      deduced && deduced->instances.size() > 1) {
    for (const ScalarRef &instance : deduced->instances)
      remarks += (remarks.empty() ? " T is " : ", ") + instance->cName;
    remarks += ".";
  }
  if (const std::string needs = spellNeeds(availability(item), header, manual);
      !needs.empty())
    remarks += " Needs " + needs + ".";
  return remarks.empty() ? "" : "  //" + remarks;
}

std::string spell(const Item &item, const std::string &name,
                  const std::vector<std::string> &parameterNames,
                  const Header &header, const Manual &manual) {
  if (item.as<Wrapper>() != nullptr)
    return spellPrototype(item, parameterNames) +
           remarksOn(item, header, manual);
  if (const auto *function = item.as<Function>())
    return spellFunction(name, function->signature, header.dialect(),
                         parameterNames);
  return textOf(item, header.dialect());
}

/// A described declaration in a piece of C++, without the code around it.
std::string spellHead(const Item &item, const Subject &subject) {
  const Declaration &declaration = subject.declaration;
  if (!declaration.isFunction)
    return declaration.name;
  std::istringstream words(item.as<Snippet>()->text.substr(
      declaration.commentAt, declaration.nameAt - declaration.commentAt));
  std::string result;
  for (std::string word; words >> word;)
    if (word != "__devhdr_inline" && word != "__devhdr_device")
      result += word + (word.ends_with('*') ? "" : " ");
  std::vector<std::string> parameters;
  parameters.reserve(subject.parameters.size());
  for (const Declaration::Parameter &parameter : declaration.parameters)
    parameters.push_back(
        declarator(parameter.type, subject.parameters[parameters.size()]));
  return fmt::format("{}{}{}({})", result, declaration.isMember ? "." : "",
                     declaration.ownName(), fmt::join(parameters, ", "));
}

std::vector<Entry> entriesFor(const Model &model, const Manual &manual,
                              const std::string &name) {
  const auto isIt = [&](const Subject &subject) {
    return subject.declaration.ownName() == name;
  };
  std::vector<Entry> entries;
  const Graph graph(model);
  const auto addHeads = [&](const Item &item) {
    const size_t before = entries.size();
    if (item.as<Snippet>() != nullptr && !item.isMacro())
      for (const Subject &subject : subjectsOf(item, model, manual))
        if (isIt(subject) && subject.help != nullptr)
          entries.push_back({&item, subject.help, spellHead(item, subject)});
    return entries.size() > before;
  };
  // The graph knows no members.
  if (graph.homes(name).empty())
    std::ranges::for_each(model.items, addHeads);
  if (!entries.empty())
    return entries;

  for (const Item *item : graph.homes(name)) {
    if (addHeads(*item))
      continue;
    const std::vector<Subject> subjects = subjectsOf(*item, model, manual);
    const auto found = std::ranges::find_if(subjects, isIt);
    const Subject subject = found == subjects.end() ? Subject{} : *found;
    entries.push_back({item, subject.help,
                       spell(*item, name, subject.parameters,
                             model.header(item->header), manual)});
  }
  return entries;
}

Error unknownIn(const Model &model, const std::string &name) {
  std::set<std::string> known;
  for (const Feature &feature : model.features)
    known.insert(feature.name);
  for (const Item &item : model.items)
    if (!item.isDerived)
      known.insert(item.declares.begin(), item.declares.end());
  return unknownName("name", name, {known.begin(), known.end()});
}

} // namespace

std::string explainName(const Model &model, const Manual &manual,
                        const std::string &name) {
  std::vector<Entry> entries = entriesFor(model, manual, name);
  if (entries.empty())
    throw unknownIn(model, name);
  Ranks ranks;
  for (Entry &entry : entries) {
    const Item &item = *entry.item;
    entry.heading = fmt::format("{}: {}, in {}", item.place.text(), item.topic,
                                item.header);
    entry.guard = item.guard.isAlways() ? "always" : "if " + item.guard.text();
    entry.order = {ranks[fmt::format("{}", fmt::ptr(entry.help))],
                   ranks[entry.heading], ranks[entry.heading + entry.guard]};
  }
  std::ranges::stable_sort(entries, {}, &Entry::order);

  std::string text;
  const Entry *previous = nullptr;
  std::vector<Condition> ways;
  for (const Entry &entry : entries) {
    if (previous == nullptr || previous->heading != entry.heading)
      text += entry.heading + "\n";
    if (previous == nullptr || previous->order != entry.order)
      text += "  " + entry.guard + ":\n";
    text += "    " + replaceAll(entry.text, "\n", "\n    ") + "\n";
    previous = &entry;
    ways.push_back(availability(*entry.item));

    const bool isLast = &entry == &entries.back();
    if (!isLast && (&entry + 1)->help == entry.help)
      continue;
    const Header &header = model.header(entry.item->header);
    if (entry.help != nullptr)
      text += fmt::format(
          "\n{}\n{}",
          fmt::join(paragraphsFor(entry.help, spellNeeds(leastOf(ways, header),
                                                         header, manual)),
                    "\n"),
          isLast ? "" : "\n");
    previous = nullptr;
    ways.clear();
  }
  return text;
}

} // namespace devhdr
