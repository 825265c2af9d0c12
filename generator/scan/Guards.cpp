#include "scan/Guards.h"

#include <algorithm>
#include <span>

namespace devhdr {
namespace {

/// What a test implies where it fails, and where it holds.
struct Implied {
  Condition ifFalse;
  Condition ifTrue;
};

/// Reads `!`, `&&`, `||` and `defined`. Any other operand implies nothing.
class TestReader {
public:
  TestReader(const MacroTrust &trusts, const std::vector<bool> &isMacro,
             const Words &words)
      : trusts(trusts), isMacro(isMacro), words(words) {}

  Implied read(const Branch &branch) {
    if (branch.kind == Branch::Kind::Else || !lex(branch.test))
      return {};
    if (branch.kind == Branch::Kind::If)
      return hidesOperators() ? Implied{} : expression(tokens);
    const Implied test = isDefined(tokens.front());
    return branch.kind == Branch::Kind::Ifdef ? test : opposite(test);
  }

private:
  using Tokens = std::span<const Token>;

  bool lex(std::string_view test) {
    constexpr size_t mostTokens = 64;
    tokens.clear();
    Lexer lexer(test);
    for (Token token = lexer.next();
         token.kind != Token::Kind::End && tokens.size() < mostTokens;
         token = lexer.next())
      tokens.push_back(token);
    return !tokens.empty() && tokens.size() < mostTokens &&
           !hasForeignLetter(test);
  }

  /// `a && B` says nothing of `a` if B is `1 || 1`.
  [[nodiscard]] bool hidesOperators() const {
    for (size_t at = 0; at < tokens.size(); ++at) {
      const std::string_view text = tokens[at].text;
      if (text == "defined")
        at += at + 1 < tokens.size() && tokens[at + 1].text == "(" ? 2 : 1;
      else if (const auto word = words.find(text);
               (word && isMacro[*word]) || text == "?" || text == "," ||
               text == "or" || text == "and")
        return true;
    }
    return false;
  }

  static Implied opposite(const Implied &test) {
    return {test.ifTrue, test.ifFalse};
  }

  [[nodiscard]] Implied isDefined(const Token &macro) const {
    if (macro.kind != Token::Kind::Identifier)
      return {};
    const auto test = [&] {
      return Condition::defined(std::string(macro.text));
    };
    return {trusts(macro.text, false) ? !test() : Condition(),
            trusts(macro.text, true) ? test() : Condition()};
  }

  /// The first place outside parentheses of which `holds` is true, or the end.
  static size_t findOutside(Tokens part, auto holds) {
    int depth = 0;
    for (size_t at = 0; at < part.size(); ++at) {
      depth += static_cast<int>(part[at].text == "(") -
               static_cast<int>(part[at].text == ")");
      if (depth == 0 && holds(at))
        return at;
    }
    return part.size();
  }

  [[nodiscard]] Implied expression(Tokens part) const {
    for (const std::string_view symbol : {"|", "&"}) {
      const size_t at = findOutside(part, [&](size_t each) {
        return each + 1 < part.size() && part[each].text == symbol &&
               part[each + 1].text == symbol;
      });
      if (at == part.size())
        continue;
      const Implied left = expression(part.first(at));
      const Implied right = expression(part.subspan(at + 2));
      if (symbol == "|")
        return {left.ifFalse & right.ifFalse, left.ifTrue | right.ifTrue};
      return {left.ifFalse | right.ifFalse, left.ifTrue & right.ifTrue};
    }
    return operand(part);
  }

  [[nodiscard]] Implied operand(Tokens part) const {
    if (part.empty())
      return {};
    const std::string_view first = part.front().text;
    if (first == "!")
      return opposite(operand(part.subspan(1)));
    if (first == "(" &&
        findOutside(part, [](size_t) { return true; }) + 1 == part.size())
      return expression(part.subspan(1, part.size() - 2));
    if (first == "defined" && part.size() == 2)
      return isDefined(part[1]);
    if (first == "defined" && part.size() == 4 && part[1].text == "(")
      return isDefined(part[2]);
    // An undefined name counts as 0.
    if (part.size() == 1 && first != "true")
      return {{}, isDefined(part[0]).ifTrue};
    return {};
  }

  const MacroTrust &trusts;
  const std::vector<bool> &isMacro;
  const Words &words;
  std::vector<Token> tokens;
};

} // namespace

Guard both(Guard first, const Guard &second) {
  constexpr size_t mostTerms = 8;
  for (const Condition &term : second)
    if (first.size() < mostTerms && std::ranges::count(first, term) == 0)
      first.push_back(term);
  return first;
}

std::vector<Guard> guardsOfBranches(const Findings &findings,
                                    std::vector<bool> isWanted,
                                    const MacroTrust &trusts) {
  std::vector<bool> isMacro(findings.words.size());
  for (const MacroDefinition &definition : findings.definitions)
    isMacro[definition.name] = true;
  TestReader reader(trusts, isMacro, findings.words);

  // A branch depends on earlier ones alone.
  for (size_t number = isWanted.size(); number-- != 0;)
    if (const Branch &branch = findings.branches[number]; isWanted[number])
      isWanted[branch.previous != 0 ? branch.previous : branch.enclosing] =
          true;

  std::vector<Guard> taken(findings.branches.size());
  // What holds for the later arms of the same conditional.
  std::vector<Guard> passed(taken.size());
  for (size_t number = 1; number < taken.size(); ++number) {
    if (!isWanted[number])
      continue;
    const Branch &branch = findings.branches[number];
    const Implied test = reader.read(branch);
    const Guard &before = branch.previous != 0 ? passed[branch.previous]
                                               : taken[branch.enclosing];
    taken[number] = both(test.ifTrue.conjuncts(), before);
    passed[number] = both(test.ifFalse.conjuncts(), before);
  }
  return taken;
}

} // namespace devhdr
