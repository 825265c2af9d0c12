// The names that `##` can make.
#pragma once

#include "scan/Findings.h"

#include <functional>
#include <span>

namespace devhdr {

/// One use of a macro can join only the words that it has at hand: digits,
/// those of its arguments, and those of the macros that any of them name or can
/// be joined into. What is joined must also fit a chain of `##` in one of these
/// macros. Which word lands in which parameter is not followed, so any way of
/// calling a macro is covered.
class Pastes {
public:
  using Visitor = std::function<void(std::string_view)>;

  /// Whether anything can be pasted at all.
  static bool occurIn(const Findings &findings);

  /// `names` are what is looked for, beside the macros of `findings`. Throws
  /// Unsliceable after too much work.
  Pastes(const Findings &findings, std::span<const std::string_view> names);

  /// Visits each name that the macros used in `tokens` may paste.
  /// The tokens are whole texts of the findings.
  void visit(std::span<const Word> tokens, const Visitor &visitor);

private:
  /// The start of one or more names, which some words spell.
  struct Prefix {
    std::string_view text;
    bool isName = false;
    /// Set if it is the name of a macro.
    std::optional<Word> macro{};
    /// Each word that may come next, with the Prefix that it makes.
    std::vector<std::pair<Word, std::uint32_t>> steps{};
    std::uint32_t reachedIn = 0;
    std::uint32_t pastedIn = 0;
    std::uint32_t visitedIn = 0;
  };
  struct Use {
    /// Of the word, if it is a macro.
    std::vector<const MacroDefinition *> definitions;
    /// It leads to a definition that pastes or leaves a parenthesis open.
    bool matters = false;
    std::uint32_t atHandIn = 0;
    /// The Prefix that it is by itself, or 0.
    std::uint32_t asPrefix = 0;
  };
  class Speller;

  void findWhatMatters();
  [[nodiscard]] bool isMacro(Word word) const;
  /// Returns whether a parenthesis may be left open.
  bool expand(std::span<const Word> tokens, const Visitor &visitor);
  void takeInHand(Word word);
  void join(const Visitor &visitor);

  const Findings &findings;
  /// By Word, and then one that stands for each digit.
  std::vector<Use> uses;
  std::vector<Prefix> prefixes = std::vector<Prefix>(1);

  /// These count the calls of `visit`, `expand` and `join`, to date the marks
  /// above.
  std::uint32_t visits = 0;
  std::uint32_t expansion = 0;
  std::uint32_t walk = 0;
  std::vector<Word> pending;
  std::vector<const PastedRun *> runs;
  /// The empty Prefix, whose steps are digits, and the words at hand that are
  /// one.
  std::vector<std::uint32_t> firstPrefixes;
  /// In steps of a few nanoseconds. Thrust takes a tenth of it.
  static constexpr std::ptrdiff_t wholeBudget = 200'000'000;
  std::ptrdiff_t budget = wholeBudget;
};

} // namespace devhdr
