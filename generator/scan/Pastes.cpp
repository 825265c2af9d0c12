#include "scan/Pastes.h"

#include <algorithm>
#include <bitset>
#include <numeric>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace devhdr {
namespace {

[[noreturn]] void giveUp() {
  throw Unsliceable{{"devhdr"}, "there are too many ways to paste words"};
}

std::span<const Word> restOfText(std::span<const Word> tokens) {
  return {tokens.begin(), std::ranges::find(tokens, Findings::EndOfText)};
}

/// The macro that `tokens` start with, and all that may be its arguments: the
/// parentheses in a row after it. A directive among them may hide their end.
std::span<const Word> firstUse(std::span<const Word> tokens) {
  size_t depth = 0;
  for (size_t at = 1;; ++at) {
    const Word token = tokens[at];
    if (token == Findings::EndOfText || (depth == 0 && token != Findings::Open))
      return tokens.first(at);
    if (token == Findings::Directive)
      return restOfText(tokens);
    depth += token == Findings::Open ? 1 : 0;
    depth -= token == Findings::Close ? 1 : 0;
  }
}

} // namespace

/// Adds to the prefixes each way in which the words and digits spell a name.
class Pastes::Speller {
public:
  explicit Speller(Pastes &pastes)
      : pastes(pastes), words(pastes.findings.words) {
    for (const std::string_view word : words) {
      Hash hash = 0;
      for (const char c : word)
        starts[hash = extend(hash, c)] = true;
      ends[hash] = true;
    }
  }

  void add(std::string_view name, std::optional<Word> macro = {}) {
    findSteps(name);
    if (steps.empty() || spelled.back() == 0)
      return;
    // Backwards, so as to keep only the steps that lead to the end.
    numbers.assign(name.size() + 1, 0);
    numbers.back() = numberOf(name);
    pastes.prefixes[numbers.back()].isName = true;
    pastes.prefixes[numbers.back()].macro = macro;
    std::ranges::reverse(steps);
    for (const Step &step : steps) {
      const std::uint32_t to = numbers[step.end];
      if (to == 0)
        continue;
      std::uint32_t &from = numbers[step.start];
      if (from == 0 && step.start != 0)
        from = numberOf(name.substr(0, step.start));
      if (from == 0 && step.word != words.size())
        pastes.uses[step.word].asPrefix = to;
      else if (known.insert(std::uint64_t{from} << 32 | to).second)
        pastes.prefixes[from].steps.emplace_back(step.word, to);
    }
  }

private:
  using Hash = std::uint16_t;
  static Hash extend(Hash hash, char c) {
    return static_cast<Hash>((hash + static_cast<unsigned char>(c)) * 40503U);
  }

  void findSteps(std::string_view name) {
    steps.clear();
    if (name.empty() || !starts[extend(0, name.front())])
      return;
    spelled.assign(name.size() + 1, 0);
    for (size_t start = 0; start < name.size(); ++start)
      if (start == 0 || spelled[start] != 0)
        findStepsFrom(start, name);
  }

  void findStepsFrom(size_t start, std::string_view name) {
    const auto stepTo = [&](size_t end, Word word) {
      steps.push_back({start, end, word});
      spelled[end] = 1;
    };
    const bool isDigit = name[start] >= '0' && name[start] <= '9';
    if (isDigit)
      stepTo(start + 1, static_cast<Word>(words.size()));
    Hash hash = 0;
    size_t end = start;
    // A name that is a word needs no pasting.
    for (const size_t last = name.size() - (start == 0 ? 1 : 0); end < last;) {
      hash = extend(hash, name[end++]);
      if (!starts[hash])
        break;
      if (ends[hash] && (!isDigit || end != start + 1))
        if (const auto word = words.find(name.substr(start, end - start)))
          stepTo(end, *word);
    }
    pastes.budget -= static_cast<std::ptrdiff_t>(end - start);
    if (pastes.budget < 0 || known.size() + steps.size() > mostSteps)
      giveUp();
  }

  std::uint32_t numberOf(std::string_view prefix) {
    // Number 0 is the empty prefix.
    const std::uint32_t number = prefixNumbers.add(prefix) + 1;
    if (number == pastes.prefixes.size())
      pastes.prefixes.push_back({prefix});
    return number;
  }

  static constexpr size_t mostSteps = 2'000'000;

  Pastes &pastes;
  const Words &words;
  /// The hashes of the words' starts, and of the words. They rule out most
  /// names after a letter or two.
  std::bitset<1 << 16> starts;
  std::bitset<1 << 16> ends;
  Words prefixNumbers;
  std::unordered_set<std::uint64_t> known;

  struct Step {
    size_t start;
    size_t end;
    Word word;
  };
  std::vector<Step> steps;
  std::vector<char> spelled;
  std::vector<std::uint32_t> numbers;
};

bool Pastes::occurIn(const Findings &findings) {
  return std::ranges::any_of(
      findings.definitions,
      [](const MacroDefinition &macro) { return !macro.runs.empty(); });
}

Pastes::Pastes(const Findings &findings,
               std::span<const std::string_view> names)
    : findings(findings), uses(findings.words.size() + 1) {
  for (const MacroDefinition &definition : findings.definitions)
    uses[definition.name].definitions.push_back(&definition);
  findWhatMatters();
  Speller speller(*this);
  for (const std::string_view name : names)
    speller.add(name);
  for (Word word = 0; word < findings.words.size(); ++word)
    if (isMacro(word))
      speller.add(findings.words[word], word);
}

bool Pastes::isMacro(Word word) const {
  return word < Findings::Open && !uses[word].definitions.empty();
}

void Pastes::findWhatMatters() {
  std::unordered_multimap<Word, Word> users;
  std::vector<Word> found;
  for (const MacroDefinition &definition : findings.definitions) {
    if (!definition.runs.empty() || definition.leavesOpen)
      found.push_back(definition.name);
    for (const Word word : definition.words)
      if (isMacro(word))
        users.emplace(word, definition.name);
  }
  while (!found.empty()) {
    const Word macro = found.back();
    found.pop_back();
    if (std::exchange(uses[macro].matters, true))
      continue;
    for (auto [user, end] = users.equal_range(macro); user != end; ++user)
      found.push_back(user->second);
  }
}

void Pastes::visit(std::span<const Word> tokens, const Visitor &visitor) {
  const auto matters = [&](Word word) {
    return word < Findings::Open && uses[word].matters;
  };
  ++visits;
  // Uses whose result does not depend on the text after them.
  std::unordered_set<std::string_view> done;
  while (!tokens.empty() && budget >= 0 && !findings.hasForeignMacro) {
    std::span use = isMacro(tokens[0]) ? firstUse(tokens) : tokens.first(1);
    const std::string_view key(reinterpret_cast<const char *>(use.data()),
                               use.size_bytes());
    if (std::ranges::any_of(use, matters) && !done.contains(key)) {
      if (expand(use, visitor))
        expand(use = restOfText(tokens), visitor);
      else
        done.insert(key);
    }
    tokens = tokens.subspan(use.size());
  }
  if (budget >= 0 && !findings.hasForeignMacro)
    return;
  // The uses cannot be told apart, or not in good time.
  std::vector<Word> all(findings.words.size());
  std::iota(all.begin(), all.end(), 0);
  expand(all, visitor);
}

void Pastes::takeInHand(Word word) {
  if (word < Findings::Open &&
      std::exchange(uses[word].atHandIn, expansion) != expansion) {
    pending.push_back(word);
    if (uses[word].asPrefix != 0)
      firstPrefixes.push_back(uses[word].asPrefix);
  }
}

bool Pastes::expand(std::span<const Word> tokens, const Visitor &visitor) {
  uses.back().atHandIn = ++expansion;
  runs.clear();
  firstPrefixes = {0};
  for (const Word token : tokens)
    takeInHand(token);
  bool leavesOpen = false;
  while (!pending.empty()) {
    while (!pending.empty()) {
      const Word word = pending.back();
      pending.pop_back();
      for (const MacroDefinition *definition : uses[word].definitions) {
        budget -= 1 + std::ssize(definition->words);
        leavesOpen |= definition->leavesOpen;
        for (const Word inner : definition->words)
          takeInHand(inner);
        for (const PastedRun &run : definition->runs)
          runs.push_back(&run);
      }
    }
    if (!runs.empty())
      join(visitor);
  }
  return leavesOpen;
}

void Pastes::join(const Visitor &visitor) {
  // Past this, trying each run costs more than it saves.
  constexpr size_t mostRuns = 256;
  const auto fitsARun = [&](std::string_view name) {
    return runs.size() > mostRuns ||
           std::ranges::any_of(
               runs, [&](const PastedRun *run) { return run->fits(name); });
  };
  ++walk;
  std::vector<std::uint32_t> reached = firstPrefixes;
  for (const std::uint32_t first : reached)
    prefixes[first].reachedIn = walk;
  while (!reached.empty()) {
    Prefix &prefix = prefixes[reached.back()];
    reached.pop_back();
    budget -= 1 + std::ssize(prefix.steps);
    for (const auto &[word, longer] : prefix.steps)
      if (uses[word].atHandIn == expansion &&
          std::exchange(prefixes[longer].reachedIn, walk) != walk)
        reached.push_back(longer);
    const bool isNew = prefix.visitedIn != visits;
    if (!prefix.isName || prefix.pastedIn == expansion ||
        (!isNew && !prefix.macro) || !fitsARun(prefix.text))
      continue;
    prefix.pastedIn = expansion;
    prefix.visitedIn = visits;
    if (isNew)
      visitor(prefix.text);
    if (prefix.macro)
      takeInHand(*prefix.macro);
  }
  if (budget < -wholeBudget)
    giveUp();
}

} // namespace devhdr
