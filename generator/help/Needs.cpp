#include "help/Needs.h"

#include "support/Strings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace devhdr {
namespace {

bool goesWithoutSaying(const Condition &term,
                       const std::vector<Condition> &terms,
                       const Manual &manual) {
  for (const Condition &other : terms)
    for (auto [at, end] = manual.implied.equal_range(other.text()); at != end;
         ++at)
      if (at->second.implies(term))
        return true;
  return false;
}

std::string inWords(const Condition &condition, const Manual &manual,
                    bool isOperand = false) {
  if (const auto phrase = manual.phrases.find(condition.text());
      phrase != manual.phrases.end())
    return phrase->second;
  const bool isAll = condition.conjuncts().size() > 1;
  const std::vector<Condition> terms =
      isAll ? condition.conjuncts() : condition.disjuncts();
  if (terms.size() < 2)
    return replaceAll(replaceAll(condition.text(), "!defined ", "no "),
                      "defined ", "");
  std::vector<std::string> words;
  for (const Condition &term : terms)
    if (!isAll || !goesWithoutSaying(term, terms, manual))
      words.push_back(inWords(term, manual, /*isOperand=*/true));
  std::string text = words.back();
  words.pop_back();
  if (words.empty())
    return text;
  text = fmt::format("{} {} {}", fmt::join(words, ", "), isAll ? "and" : "or",
                     text);
  return isOperand ? "(" + text + ")" : text;
}

/// What holds in a usual compile for `target`.
Facts factsOn(const Target &target, const Header &header, Facts facts) {
  std::set<std::string> macros;
  for (const Target &other : header.targets)
    other.selectedBy.collectSubjects(macros);
  for (const std::string &macro : macros)
    facts.defined[macro] = target.selectedBy.implies(Condition::defined(macro));
  return facts;
}

} // namespace

Condition availability(const Item &item) {
  const auto *wrapper = item.as<Wrapper>();
  if (wrapper == nullptr)
    return item.guard;
  std::vector<Condition> ways;
  for (const Lowering &lowering : wrapper->lowerings)
    if (lowering.kind == Lowering::Kind::Native)
      ways.push_back(lowering.condition);
    else if (lowering.kind != Lowering::Kind::Missing)
      ways.push_back(item.guard & lowering.condition);
  return Condition::any(ways);
}

std::string spellNeeds(const Condition &condition, const Header &header,
                       const Manual &manual) {
  if (header.targets.empty()) {
    const Condition open = condition.resolve(manual.usual);
    return open.isAlways() ? ""
                           : inWords(open.isNever() ? condition : open, manual);
  }
  // The names of the targets that need the same.
  std::vector<std::pair<Condition, std::vector<std::string>>> groups;
  for (const Target &target : header.targets) {
    const Condition open =
        condition.resolve(factsOn(target, header, manual.usual));
    if (open.isNever())
      continue;
    if (groups.empty() || groups.back().first != open)
      groups.push_back({open, {}});
    groups.back().second.push_back(target.name);
  }
  if (groups.empty())
    return inWords(condition, manual);
  if (const auto &[open, names] = groups.front();
      names.size() == header.targets.size())
    return open.isAlways() ? "" : inWords(open, manual);
  std::vector<std::string> ways;
  ways.reserve(groups.size());
  for (const auto &[open, names] : groups)
    ways.push_back(
        fmt::format("{}{}", fmt::join(names, " or "),
                    open.isAlways() ? "" : " with " + inWords(open, manual)));
  return fmt::format("{}", fmt::join(ways, "; or "));
}

Condition leastOf(const std::vector<Condition> &ways, const Header &header) {
  Condition anywhere = Condition::any(ways);
  const auto isSimple = [](const Condition &way) {
    return way.conjuncts().size() < 2;
  };
  if (!header.targets.empty() ||
      std::ranges::all_of(anywhere.disjuncts(), isSimple))
    return anywhere;
  std::vector<Condition> shared = ways.front().conjuncts();
  std::erase_if(shared, [&](const Condition &term) {
    return std::ranges::any_of(
        ways, [&](const Condition &way) { return !way.implies(term); });
  });
  return shared.empty() ? anywhere : Condition::all(shared);
}

Condition besideOverloads(const Condition &own, const Condition &ofAll,
                          const Header &header, const Manual &manual) {
  for (const Target &target : header.targets) {
    const Facts facts = factsOn(target, header, manual.usual);
    if (const Condition here = own.resolve(facts);
        !here.isNever() && here != ofAll.resolve(facts))
      return own;
  }
  return header.targets.empty() ? own : ofAll;
}

std::vector<std::string> paragraphsFor(const Help *help,
                                       const std::string &needs) {
  std::vector<std::string> paragraphs;
  if (help != nullptr)
    paragraphs.push_back(help->chapter.note.empty()
                             ? help->text
                             : help->text + " " + help->chapter.note);
  if (!needs.empty())
    paragraphs.push_back("Needs " + needs + ".");
  if (help != nullptr && !help->chapter.source.empty())
    paragraphs.push_back("See " + help->chapter.source);
  return paragraphs;
}

} // namespace devhdr
