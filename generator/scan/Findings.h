// The words, macros and includes of some texts, in all their branches.
#pragma once

#include "scan/SourceText.h"
#include "scan/Words.h"
#include "support/Lexer.h"

#include <deque>
#include <set>

namespace devhdr {

/// Fixed text in a chain of `##`, and whether it is at either end of the chain.
///
/// A pasted name comes from one last chain. Where an operand is a parameter,
/// the chain may break in two, since an argument can be several tokens. So the
/// name holds one of the chain's runs, unless two parameters meet; an empty run
/// stands for that.
struct PastedRun {
  std::string text;
  bool first = false;
  bool last = false;

  [[nodiscard]] bool fits(std::string_view name) const {
    if (first)
      return last ? name == text : name.starts_with(text);
    return last ? name.ends_with(text)
                : name.find(text) != std::string_view::npos;
  }
};

struct MacroDefinition {
  Word name;
  /// All that follows the name: any parameters, and the replacement.
  std::string_view rest;
  LexicalRules rules;
  /// Those of the replacement, but for its parameters.
  std::vector<Word> words{};
  std::vector<PastedRun> runs{};
  /// It opens a parenthesis that the text after its use must close.
  bool leavesOpen = false;
};

/// One arm of a conditional. Branch 0 is the text outside them all.
struct Branch {
  enum class Kind : std::uint8_t { If, Ifdef, Ifndef, Else };
  Kind kind = Kind::Else;
  /// What follows the directive's name.
  std::string_view test;
  std::uint32_t enclosing = 0;
  /// The arm before it in the same conditional, or 0.
  std::uint32_t previous = 0;
  /// Its macro, if it is an `#ifdef` or an `#if defined` of just one.
  std::string_view needs{};
};

struct IncludeLine {
  const SourceText *source;
  /// `"name"`, `<name>`, or tokens that should expand to one of them.
  std::string_view operand;
  LexicalRules rules;
  /// Whether it is an `#include_next`.
  bool isNext;
  /// What `scan` was given.
  std::uint32_t origin;
  std::uint32_t branch;
};

struct Findings {
  /// Reads `text` in each way that a compiler might, since the language is not
  /// known. `text` must outlive this object. Throws Unsliceable.
  void scan(const std::string &path, std::string_view text,
            std::uint32_t origin = 0);

  Words words;
  std::vector<MacroDefinition> definitions;
  std::set<std::string_view> undefined;
  std::vector<IncludeLine> includes;
  std::vector<Branch> branches = std::vector<Branch>(1);

  /// The texts outside `#define`, reduced to what shapes a macro's arguments:
  /// Words, and these.
  enum Mark : Word {
    Open = ~Word{0} - 6,
    Close,
    Other,
    Directive,
    EndOfText,
    /// These stand before the X of a statement `struct X;` or `using ::X;`.
    ByStruct,
    ByUsing
  };
  static bool redeclares(Word token) { return token >= ByStruct; }
  std::vector<Word> tokens;
  /// The words inside literals.
  std::vector<Word> quoted;

  /// A macro's name has a letter outside ASCII, so its uses go unseen.
  bool hasForeignMacro = false;
  /// The types of the conversion functions, as in `operator T()`.
  std::set<std::string_view> conversions;
  /// `operator+(a, b)` may be a call.
  bool callsOperatorByName = false;
  /// `f({a, b})` may be a call.
  bool hasBracedArgument = false;

  /// Set by the caller: macros that are defined throughout. A text's include
  /// guard may be among them, and what it guards is then passed over.
  std::set<std::string_view> givenMacros;
  std::set<std::string_view> guardsReliedOn;

private:
  std::deque<SourceText> texts;
};

} // namespace devhdr
